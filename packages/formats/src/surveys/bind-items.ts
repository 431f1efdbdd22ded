import type { Item, Scale } from "@teachline/domain/form/form";
import type { SurveyColumn } from "./find-survey";
import type { Mapped } from "./map-instrument";
import { numberedScale, type OwnQuestion, ownItem, parseScale } from "./own-questions";
import { splitScale } from "./stated-scale";
import { askEach, type SurveySession } from "./survey-session";

/** An item and where its answers are. A multiple choice that is split has `options` and no column. */
export type Binding = {
  item: Item;
  column: SurveyColumn | undefined;
  options?: Map<string, SurveyColumn>;
  /** It is not in the instrument, or not on this scale. */
  isOwn: boolean;
  /** The heading or the user gave its scale. */
  isStated: boolean;
};

const statedIn = ({ text, part, stem }: SurveyColumn) =>
  [text, part, stem].map((heading) => splitScale(heading ?? "").scale).find(Boolean);

/** Gives each rating its scale: the heading's, else its item's, else the user's. `hasRowScales` leaves that to each row. */
export function bindItems(
  session: SurveySession,
  mapped: Mapped,
  own: OwnQuestion[],
  hasRowScales: boolean,
): Binding[] {
  const rated = mapped.fields.flatMap(({ item, column }) => (item.type === "rating" && column ? { item, column } : []));
  const ownRated = own.filter(({ use }) => use !== "comment");
  const unstated = ownRated.filter(({ column }) => !statedIn(column));
  const [usual, other] = new Set(rated.map(({ item }) => `${item.scale.min}-${item.scale.max}`));
  const hasFullMarks = ({ column, item }: { column: SurveyColumn; item?: { scale: Scale } }): boolean => {
    const stated = statedIn(column);
    return stated !== undefined && stated.min === undefined && stated.max !== item?.scale.max;
  };
  const answers = askEach(session, {
    scale: !hasRowScales &&
      unstated.length > 0 && {
        label: { en: "The scale of the questions that are in no instrument", zh: "量表之外各题的分值范围" },
        hint: { en: "Its lowest and highest score, such as 1-5.", zh: "最低分和最高分，如 1-5。" },
        input: "text",
        value: rated.length > unstated.length && !other ? usual : null,
      },
    lowest: [...rated, ...ownRated].some(hasFullMarks) && {
      label: { en: "The lowest score, where a heading gives only the highest", zh: "最低分（列名只注明满分时）" },
      input: "number",
      value: "0",
    },
  });
  const scaleOf = (column: SurveyColumn, known?: Scale): Scale => {
    const stated = statedIn(column);
    if (known && (!stated || (stated.max === known.max && (stated.min ?? known.min) === known.min))) return known;
    if (stated) return numberedScale(stated.min ?? Number(answers.lowest ?? 0), stated.max, "lowest");
    return parseScale(answers.scale ?? "0-100");
  };
  return [
    ...mapped.fields.flatMap(({ item, column, options }): Binding | [] => {
      if (!column) return options.size > 0 ? { item, column, options, isOwn: false, isStated: false } : [];
      if (item.type !== "rating") return { item, column, isOwn: false, isStated: false };
      const scale = scaleOf(column, item.scale);
      const isOwn = scale !== item.scale;
      const isStated = statedIn(column) !== undefined;
      return { item: isOwn ? { ...item, scale, descriptors: undefined } : item, column, isOwn, isStated };
    }),
    ...own.map((question) => ({
      item: ownItem(question, scaleOf(question.column)),
      column: question.column,
      isOwn: true,
      isStated: statedIn(question.column) !== undefined || answers.scale !== usual,
    })),
  ];
}
