import type { TaggedText } from "@teachline/domain/entities";
import { BARRED } from "../network/crf";
import { fitsWord, OUTSIDE, placeIn, tagCountOf, tagOf, typeOf } from "../network/tags";
import { type Piece, type Reader, type ReadText, tokenCount } from "../reader";
import { passagesOf, windowsOf } from "../text/cut-text";

/** `tags` cover the whole text. `lookedFor` says of each of the model's types whether the labeller looked for it. */
export type Example = Piece & { tags: Int32Array; lookedFor: boolean[] };

/** The text as serving would cut it, less any part of a word or an entity at a window's edge. */
export function examplesOf(text: TaggedText, types: readonly string[], reader: Reader): Example[] {
  const source = reader.read(text);
  const { tags, joined } = alignEntities(text, types, source);
  const lookedFor = types.map((type) => text.types.includes(type));
  return passagesOf(text.text, source, reader.windowTokens)
    .flatMap((passage) => windowsOf(passage, reader.windowTokens))
    .flatMap(({ from, to }) => {
      while (joined[from]) from++;
      while (joined[to]) to--;
      return from < to ? [{ source, from, to, tags, lookedFor }] : [];
    });
}

/** An entity grows to whole words. Of two that overlap, the earlier is kept, or else the longer. */
function alignEntities(
  { entities }: TaggedText,
  types: readonly string[],
  { starts, ends, continues }: ReadText,
): { tags: Int32Array; joined: Uint8Array } {
  const tags = new Int32Array(starts.length);
  const joined = continues.slice();
  let free = 0;
  for (const { start, end, type } of entities.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    let from = Math.max(0, free - 1);
    while (from < ends.length && (ends[from] as number) <= start) from++;
    let to = from;
    while (to < starts.length && (starts[to] as number) < end) to++;
    if (to === from || !types.includes(type)) continue;
    while (continues[from]) from--;
    while (continues[to]) to++;
    if (from < free) continue;
    for (let at = from; at < to; at++) tags[at] = tagOf(types.indexOf(type), placeIn(at, from, to));
    joined.fill(1, from + 1, to);
    free = to;
  }
  return { tags, joined };
}

/** The masks of `crfLoss`. A token that is in no labelled entity may be in one of any type that nobody looked for. */
export function tagMasks(examples: readonly Example[]): Record<"possible" | "agreeing", Float32Array> {
  const tagCount = tagCountOf(examples[0]?.lookedFor.length ?? 0);
  const length = Math.max(...examples.map(tokenCount));
  const possible = new Float32Array(length * examples.length * tagCount).fill(BARRED);
  const agreeing = possible.slice();
  for (const [column, { source, from, to, tags, lookedFor }] of examples.entries()) {
    for (let at = from; at < from + length; at++) {
      const cell = ((at - from) * examples.length + column) * tagCount;
      const label = at < to ? (tags[at] as number) : OUTSIDE;
      possible[cell + OUTSIDE] = 0;
      agreeing[cell + label] = 0;
      for (let tag = 1; tag < tagCount && at < to; tag++) {
        if (!fitsWord(tag, source.continues, at)) continue;
        possible[cell + tag] = 0;
        if (label === OUTSIDE && !lookedFor[typeOf(tag)]) agreeing[cell + tag] = 0;
      }
    }
  }
  return { possible, agreeing };
}
