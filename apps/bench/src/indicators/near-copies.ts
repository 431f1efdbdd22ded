import { groupBy } from "@teachline/domain/group-by";
import { textKey } from "@teachline/models/learning/hold-out";
import { hasChinese } from "@teachline/text/locate-words";

/** Dice's coefficient: twice the runs that two texts share, over the runs that they have. */
const MAX_LIKENESS = 0.5;

function runsOf(text: string): string[] {
  const [key, length] = [textKey(text), hasChinese(text) ? 2 : 4];
  return [...new Set(Array.from({ length: key.length - length + 1 }, (_, at) => key.slice(at, at + length)))];
}

/** One model wrote both the training and the test text, and without sight of each other they still say some things alike. */
export function nearCopyOf(training: readonly { text: string }[]): (text: string) => boolean {
  const runs = training.map(({ text }) => runsOf(text));
  const holders = groupBy(
    runs.flatMap((all, row) => all.map((run) => ({ run, row }))),
    ({ run }) => run,
  );
  return (text) => {
    const [own, shared] = [runsOf(text), new Int32Array(training.length)];
    for (const run of own) for (const { row } of holders.get(run) ?? []) (shared[row] as number)++;
    return shared.some((count, row) => 2 * count > MAX_LIKENESS * (own.length + (runs[row] as string[]).length));
  };
}
