import { INDICATOR_NAMES } from "@teachline/domain/indicator-names";
import type { EntitiesAnswer, IndicatorAnswer } from "@teachline/services/text-model/present-answers";

/** The user's text goes last in each line, so that its width cannot push a column out of place. */
export type Layout<Answer> = { heading: string; line(text: string, answer: Answer): string };

const EXCERPT_CHARS = 60;

export const ENTITIES_LAYOUT: Layout<EntitiesAnswer> = {
  heading: "Entities",
  line: (_, { entities }) => entities.map(({ text, type }) => `${printable(text)} [${type}]`).join(", ") || "-",
};

const indicatorLine = (indicator: string, confidence: string, text: string): string =>
  `${indicator.padEnd(35)}  ${confidence.padStart(10)}  ${text}`.trimEnd();

export const INDICATORS_LAYOUT: Layout<IndicatorAnswer> = {
  heading: indicatorLine("Indicator", "Confidence", "Text"),
  line(text, { indicator, group, confidence, skipped }) {
    const characters = [...text.slice(0, 2 * EXCERPT_CHARS + 2)];
    const excerpt =
      printable(characters.slice(0, EXCERPT_CHARS).join("")) + (characters.length > EXCERPT_CHARS ? "…" : "");
    if (skipped) return indicatorLine(`(${skipped.replace("-", " ")})`, "", excerpt);
    const name = indicator && group ? `${indicator} ${INDICATOR_NAMES[indicator].en}` : (indicator ?? "none");
    return indicatorLine(name, `${Math.round(100 * confidence)}%`, excerpt);
  },
};

/** A file's control characters must not reach the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}
