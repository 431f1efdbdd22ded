/** An empty text is not free. */
const LEAST_CHARS = 10;

/** Neighbouring texts, up to `maxChars` together. A longer text is a call by itself. */
export function intoCalls<Text extends { text: string }>(texts: Text[], maxChars: number): Text[][] {
  const calls: Text[][] = [];
  let room = 0;
  for (const one of texts) {
    const chars = Math.max(LEAST_CHARS, one.text.length);
    if (chars > room) {
      calls.push([]);
      room = maxChars;
    }
    calls.at(-1)?.push(one);
    room -= chars;
  }
  return calls;
}
