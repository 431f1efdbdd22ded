import type { UndoLine } from "@teachline/services/import/undo/undoing";

/** Writes a command's result: `value` with `--json`, and otherwise `text`. */
export function printResult(flags: { json?: boolean }, value: object, text: string): void {
  console.log(flags.json ? JSON.stringify(value, null, 2) : text);
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString("en")} ${amount === 1 ? one : many}`;
}

export function countsOf(lines: UndoLine[]): Record<string, number> {
  return Object.fromEntries(lines.map((line) => [line.id, line.count]));
}

export function describeLine({ text, count, names = [], hasMore }: UndoLine): string {
  return `  ${text.en}: ${count.toLocaleString("en")}${names.length > 0 ? ` (${names.join(", ")}${hasMore ? ", …" : ""})` : ""}`;
}
