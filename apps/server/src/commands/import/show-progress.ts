import type { ImportProgress } from "@teachline/domain/import-plan";
import { count } from "../print-result";

const EVERY_MS = 200;
const STEPS = { checking: "Checking", reading: "Reading", storing: "Storing" };
const CLEAR_LINE = "\r\x1b[K";

/** Keeps one line of a terminal up to date while `work` runs. Anything else is sent nothing. */
export async function showingProgress<Result>(
  work: (onProgress: (progress: ImportProgress) => void) => Promise<Result>,
  terminal: { isTTY?: boolean; write(text: string): unknown } = process.stderr,
): Promise<Result> {
  if (!terminal.isTTY) return work(() => {});
  let shownAtMs = 0;
  try {
    return await work(({ step, rows, share }) => {
      if (Date.now() - shownAtMs < EVERY_MS) return;
      shownAtMs = Date.now();
      const percent = share === null ? "" : ` (${Math.floor(share * 100)}%)`;
      terminal.write(`${CLEAR_LINE}${STEPS[step]}${rows > 0 ? `: ${count(rows, "row")}${percent}` : "…"}`);
    });
  } finally {
    terminal.write(CLEAR_LINE);
  }
}
