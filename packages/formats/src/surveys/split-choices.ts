import type { ChoiceItem } from "@teachline/domain/form/form";
import { groupBy } from "@teachline/domain/group-by";
import { nameKey } from "@teachline/domain/name-key";
import type { SurveyColumn } from "./find-survey";
import type { Profile } from "./profile-survey";

const UNTICKED = /^(?:|0|n|no|false|否|未选中|n\/a|-\d+)$/i;
const TICKED = /^(?:1|y|yes|true|是|选中)$/i;

export const isTicked = (text: string): boolean => !UNTICKED.test(text);

/** The columns that each hold one option of a multiple choice. A 1 in them is a tick, and no score. */
export function tickColumns(columns: SurveyColumn[], profile: Profile): SurveyColumn[] {
  const holdsTicks = (column: SurveyColumn): boolean =>
    profile.valuesOf(column).every((text) => UNTICKED.test(text) || TICKED.test(text) || text === column.part);
  const isWriteIn = (column: SurveyColumn): boolean =>
    /^(?:other|其[他它])$/i.test(column.part ?? "") && !holdsTicks(column);
  const parts = columns.filter((column) => column.part !== undefined && !isWriteIn(column));
  return [...groupBy(parts, questionOf).values()].filter((group) => group.length > 1 && group.every(holdsTicks)).flat();
}

const questionOf = ({ code, stem }: SurveyColumn): string | undefined => /^Q\d+$/.exec(code ?? "")?.[0] ?? stem;

/** Each option's column, if the file splits this item into one for each. */
export function optionColumns(item: ChoiceItem, ticks: SurveyColumn[]): Map<string, SurveyColumn> {
  const says = (text: Record<string, string>, written = ""): boolean =>
    Object.values(text).some((wording) => nameKey(wording) === nameKey(written));
  const groups = [...groupBy(ticks, questionOf).values()].map((group) => ({
    isAsked: group.some(({ stem }) => says(item.text, stem)),
    options: new Map(
      item.options.flatMap(({ id, text }) =>
        group.filter(({ part }) => says(text, part)).map((column) => [id, column] as const),
      ),
    ),
  }));
  // 问卷星 may head the options with no more than the question's number.
  const complete = groups.filter(({ options }) => options.size === item.options.length);
  return (
    (groups.find(({ isAsked }) => isAsked) ?? (complete.length === 1 ? complete[0] : undefined))?.options ?? new Map()
  );
}
