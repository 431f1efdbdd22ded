import { type Item, itemsOf, textIn } from "@teachline/domain/form/form";
import type { Instrument } from "@teachline/domain/instrument";
import type { Localized } from "@teachline/domain/locale";
import { chosenColumn } from "./choose-fields";
import type { Survey, SurveyColumn } from "./find-survey";
import { type Match, matchItems } from "./match-items";
import type { Profile } from "./profile-survey";
import { optionColumns, tickColumns } from "./split-choices";
import type { SurveySession } from "./survey-session";
import type { SurveyField } from "./survey-table";

export type Mapped = {
  instrument: Instrument | undefined;
  /** One for each item of the instrument. */
  fields: (SurveyField & { item: Item; by: Match["by"] | undefined; options: Map<string, SurveyColumn> })[];
  /** The questions that no item reads. */
  left: SurveyColumn[];
  ticks: SurveyColumn[];
};

const NONE = "none";

export const inBoth = (text: Record<string, string>): Localized => ({ en: textIn(text, "en"), zh: textIn(text, "zh") });

/** Chooses the instrument with the most ratings in the file, the first of equals, and a column for each of its items. */
export function mapInstrument(
  session: SurveySession,
  survey: Survey,
  profile: Profile,
  questions: SurveyColumn[],
  offered: Instrument[],
): Mapped {
  const ticks = tickColumns(questions, profile);
  const candidates = offered.map((instrument) => {
    const matches = matchItems(instrument, questions);
    for (const [item, { column, by }] of matches) if (by === "name" && ticks.includes(column)) matches.delete(item);
    return { instrument, matches, ratings: [...matches.keys()].filter(({ type }) => type === "rating").length };
  });
  const [likeliest] = candidates.filter(({ ratings }) => ratings > 0).sort((a, b) => b.ratings - a.ratings);
  const id = session.offer({
    name: "instrument",
    label: { en: "Instrument", zh: "量表" },
    input: "choice",
    choices: [
      ...offered.map(({ id, title }) => ({ value: id, label: inBoth(title) })),
      { value: NONE, label: { en: "None: the file’s own questions", zh: "不使用量表：按文件自身的题目" } },
    ],
    value: likeliest?.instrument.id ?? NONE,
  });
  const { instrument, matches } = candidates.find((one) => one.instrument.id === id) ?? {};
  const items = instrument ? itemsOf(instrument) : [];
  const chosen = items.map((item) => chosenColumn(survey, session.mapping, `item:${item.id}`, undefined));
  const fields = items.map((item) => {
    const id = `item:${item.id}`;
    const match = matches?.get(item);
    const isSplit = item.type === "multiple" && session.mapping.columns?.[id] === undefined;
    const options = isSplit ? optionColumns(item, ticks) : new Map<string, SurveyColumn>();
    const found = options.size > 0 || chosen.includes(match?.column) ? undefined : match?.column;
    const column = chosenColumn(survey, session.mapping, id, found);
    return {
      id,
      label: inBoth(item.text),
      item,
      column,
      options,
      by: column === match?.column ? match?.by : undefined,
    };
  });
  const read = new Set(fields.flatMap(({ column, options }) => [column, ...options.values()]));
  return { instrument, fields, ticks, left: questions.filter((column) => !read.has(column)) };
}
