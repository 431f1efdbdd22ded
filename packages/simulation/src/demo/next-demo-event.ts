import { dayAt } from "@teachline/domain/calendar";
import type { Random } from "@teachline/stats/random";
import type { SimulatedCollege, SimulatedLog, SimulatedRating } from "../college";
import { drawAction } from "../logs";
import { drawSitting } from "../sittings";

/** One sitting's ratings, or one action on the platform. */
export type DemoEvent = { ratings: SimulatedRating[] } | { logs: SimulatedLog[] };

const SHARE_OF_LOGS = 0.8;
const LIVE_SOURCES = ["observation", "observation", "observation", "observation", "self", "feedback"] as const;

/**
 * Something that could happen at `now`, drawn as the college's past was, so those without evidence stay without.
 * Ratings are dated in `timeZone`, which should be the institution's.
 */
export function nextDemoEvent({ world }: SimulatedCollege, random: Random, now: Date, timeZone = "UTC"): DemoEvent {
  const day = dayAt(now, timeZone);
  const isLog = random.uniform() < SHARE_OF_LOGS;
  const heaviestUse = world.teachers.reduce((most, { platformUse }) => Math.max(most, platformUse), 0);
  // Rejection sampling: each teacher is chosen in proportion to how much evidence of that kind they leave.
  for (;;) {
    const teacher = random.pick(world.teachers);
    if (random.uniform() >= (isLog ? teacher.platformUse / heaviestUse : teacher.participation)) continue;
    if (!isLog) return { ratings: drawSitting(random, world, teacher, random.pick(LIVE_SOURCES), day) };
    const action = drawAction(random, world, teacher, day);
    if (action) return { logs: [{ staffId: teacher.staffId, time: now, action }] };
  }
}
