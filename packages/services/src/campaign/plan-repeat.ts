import { addDays, type Day, dayNumber, earlier, later } from "@teachline/domain/calendar";
import { type Term, termAfter, termOf } from "@teachline/domain/terms";
import type { Settings } from "../installation/read-settings";
import type { Campaign } from "./find-campaign";

/** Time to print the codes, yet late enough for the teaching table to have settled. */
const DAYS_MADE_AHEAD = 14;

export type RepeatPlan = { term: Day; opensOn: Day; closesOn: Day; madeOn: Day };

const daysFrom = (start: Day, end: Day): number => dayNumber(end) - dayNumber(start);

/**
 * The next campaign of a series: as long as this one, and the same share of the way through its term.
 * If that day has passed it opens today, and a term that has gone by is skipped.
 */
export function planRepeat(
  campaign: Pick<Campaign, "term" | "opensOn" | "closesOn">,
  { today, termStartMonths }: Pick<Settings, "today" | "termStartMonths">,
): RepeatPlan {
  const own = termOf(campaign.term, termStartMonths);
  const lengthDays = daysFrom(campaign.opensOn, campaign.closesOn);
  const share = daysFrom(own.start, campaign.opensOn) / daysFrom(own.start, own.end);
  const openingIn = ({ start, end }: Term): Day => {
    const day = addDays(start, Math.round(share * daysFrom(start, end)));
    // One that ended within its term still does in a shorter one.
    return campaign.closesOn <= own.end ? earlier(day, later(start, addDays(end, -lengthDays))) : day;
  };
  let term = termAfter(own.end, termStartMonths);
  while (later(term.end, addDays(openingIn(term), lengthDays)) < today) term = termAfter(term.end, termStartMonths);
  const opensOn = later(openingIn(term), today);
  const madeOn = later(addDays(opensOn, -DAYS_MADE_AHEAD), today);
  return { term: term.start, opensOn, closesOn: addDays(opensOn, lengthDays), madeOn };
}
