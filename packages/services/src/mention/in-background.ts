import { Refusal } from "@teachline/domain/refusal";
import { CHARS_PER_CALL, type ModelLabel } from "@teachline/domain/text-models";

/** The texts in order, in lots that keep a live call from waiting long. One that is too long has a call to itself. */
export function inCalls<Text extends { text: string }>(texts: Text[], { size }: ModelLabel): Text[][] {
  const calls: Text[][] = [];
  let room = 0;
  for (const one of texts) {
    if (one.text.length > room || calls.length === 0) {
      calls.push([]);
      room = CHARS_PER_CALL[size];
    }
    calls.at(-1)?.push(one);
    room -= one.text.length;
  }
  return calls;
}

/** False if the work stopped because the inference service is away, which is no failure: a later round finds it again. */
export async function reachesTagger(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.kind === "unavailable") return false;
    throw error;
  }
}
