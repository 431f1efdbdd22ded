/** Tag 0 is outside every entity. Each type then has four: an entity's first, inner and last token, and an only one. */
export const OUTSIDE = 0;
export const [FIRST, INNER, LAST, ONLY] = [0, 1, 2, 3];

/** Tokens `from` up to `to` are an entity of the model's `type`-th type. */
export type TokenSpan = { from: number; to: number; type: number };

export const tagCountOf = (typeCount: number): number => 1 + 4 * typeCount;
export const tagOf = (type: number, place: number): number => 1 + 4 * type + place;
export const typeOf = (tag: number): number => (tag - 1) >> 2;
const placeOf = (tag: number): number => (tag - 1) & 3;

/** Whether the token shares an entity with the one before it. */
const joinsPrevious = (tag: number): boolean => tag !== OUTSIDE && (placeOf(tag) === INNER || placeOf(tag) === LAST);
const joinsNext = (tag: number): boolean => tag !== OUTSIDE && placeOf(tag) <= INNER;

export function mayFollow(before: number, after: number): boolean {
  if (joinsNext(before)) return joinsPrevious(after) && typeOf(before) === typeOf(after);
  return !joinsPrevious(after);
}

/** An entity neither begins nor ends inside a word. `continues[at]` is 1 where a token is a later piece of a word. */
export function fitsWord(tag: number, continues: Uint8Array, at: number): boolean {
  return tag === OUTSIDE || ((!continues[at] || joinsPrevious(tag)) && (!continues[at + 1] || joinsNext(tag)));
}

export function placeIn(at: number, from: number, to: number): number {
  if (at === from) return at === to - 1 ? ONLY : FIRST;
  return at === to - 1 ? LAST : INNER;
}

export function spansOf(tags: ArrayLike<number>): TokenSpan[] {
  const spans: TokenSpan[] = [];
  for (let at = 0, from = 0; at < tags.length; at++) {
    const tag = tags[at] as number;
    if (!joinsPrevious(tag)) from = at;
    if (tag !== OUTSIDE && !joinsNext(tag)) spans.push({ from, to: at + 1, type: typeOf(tag) });
  }
  return spans;
}
