import type { ChoiceItem } from "@teachline/domain/form/form";
import { shown } from "../faults";
import type { Survey, SurveyColumn } from "./find-survey";
import { inBoth } from "./map-instrument";
import type { Profile } from "./profile-survey";
import { type AnswerReader, numberIn, placeAmong } from "./rating-readers";
import type { SurveySession } from "./survey-session";

/** 问卷星 puts a write-in after its option, and the write-in may hold the separator. */
const WRITE_IN = /〖[^〗]*〗/g;
/** Beyond these, what is not an option is a write-in. */
const MAX_ASKED = 30;

/** Reads options by their wording or their id, and offers the other answers to the user. Those left open are not kept. */
export function choiceReader(
  session: SurveySession,
  { tool, isPositional }: Survey,
  profile: Profile,
  item: ChoiceItem,
  column: SurveyColumn,
): { read: AnswerReader; unknown: number } {
  const texts = item.options.map(({ id, text }) => ({ ...text, "": id }));
  const optionNamed = (text: string): string | undefined => item.options[placeAmong(texts, text)]?.id;
  const choicesIn = (cell: string): string[] => {
    const text = cell.replace(WRITE_IN, "");
    if (item.type === "single") return [text];
    // An option may hold the separator, so the longest run of pieces that is an option is taken as one.
    const pieces = text
      .split(tool.separator)
      .map((piece) => piece.trim())
      .filter(Boolean);
    const choices: string[] = [];
    while (pieces.length > 0) {
      const last = pieces.slice(0, 10).findLastIndex((_, at) => optionNamed(pieces.slice(0, at + 1).join(", ")));
      choices.push(pieces.splice(0, Math.max(last, 0) + 1).join(", "));
    }
    return choices;
  };
  const unknown = [...new Set(profile.valuesOf(column).flatMap(choicesIn))].filter(
    (text) => !optionNamed(text) && !((numberIn(text) ?? 0) < 0),
  );
  const meanings = new Map(
    unknown.slice(0, MAX_ASKED).map((text) => [
      text,
      session.offer({
        name: `option:${item.id}:${text.toLowerCase()}`,
        label: { en: `Which option is “${shown(text)}”?`, zh: `“${shown(text)}”是哪个选项？` },
        hint: inBoth(item.text),
        input: "choice",
        choices: item.options.map(({ id, text }) => ({ value: id, label: inBoth(text) })),
        value: isPositional ? item.options[(numberIn(text) ?? 0) - 1]?.id : null,
      }),
    ]),
  );
  return {
    unknown: unknown.filter((text) => !meanings.get(text)).length,
    read(cell) {
      const ids = new Set(choicesIn(cell).flatMap((text) => optionNamed(text) ?? meanings.get(text) ?? []));
      return item.type === "single" || ids.size === 0 ? [...ids][0] : [...ids].sort();
    },
  };
}
