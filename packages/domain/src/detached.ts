/** V8 keeps a part of a string as a view of the whole that it was cut from. Whatever outlives that must be a copy. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
