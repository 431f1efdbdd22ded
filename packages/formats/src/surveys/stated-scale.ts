import { findTarget } from "@teachline/domain/targets";

/** `min` is absent where only the full marks are stated. */
export type StatedScale = { min?: number; max: number };

const RANGE = String.raw`(-?\d{1,3}) ?(?:-|–|—|~|～|\.\.|to|至|到) ?(\d{1,3})`;
const FULL_MARKS = String.raw`(?:满分|out of|max\.?|\/) ?[:：]? ?(\d{1,3})`;
const UNIT = "(?: ?(?:分制?|points?|marks?))";
const AT_END = new RegExp(
  String.raw` ?[(（[【] ?(?:${RANGE}${UNIT}?|${FULL_MARKS}${UNIT}?|(\d{1,3})${UNIT}) ?[)）\]】]$| ?[,，]?(?:${RANGE}${UNIT}?|${FULL_MARKS}${UNIT}?)$`,
  "i",
);

/** Parts a heading such as `Tool use (1-5)` or `工具使用（满分10分）` from its scale. */
export function splitScale(heading: string): { text: string; scale?: StatedScale } {
  const match = AT_END.exec(heading);
  if (!match) return { text: heading };
  const [max = 0, min] = match.slice(1).filter(Boolean).map(Number).reverse();
  const text = heading.slice(0, match.index);
  // Bare numbers may end a question: "I teach years 1-3".
  const isPlain = !/^[\s,，\d/–—~～.-]+$/.test(match[0].replace("to", "-")) || text === "" || findTarget(text);
  if (max <= (min ?? 0) || !isPlain) return { text: heading };
  return { text, scale: min === undefined ? { max } : { min, max } };
}
