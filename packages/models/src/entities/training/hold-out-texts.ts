import type { TaggedText } from "@teachline/domain/entities";
import { holdOut } from "../../learning/hold-out";

/** Of the project's own corpus too, so that what a shipped model was validated on is what retraining holds out. */
export const VALIDATION_SHARE = 0.1;

export function holdOutTexts<Text extends TaggedText>(
  texts: readonly Text[],
  share = VALIDATION_SHARE,
): { kept: Text[]; held: Text[] } {
  const { kept, held } = holdOut(
    texts.map((row) => ({ row, text: row.text, label: null })),
    share,
  );
  return { kept: kept.map(({ row }) => row), held: held.map(({ row }) => row) };
}
