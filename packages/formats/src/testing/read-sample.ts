import { Refusal } from "@teachline/domain/refusal";
import { expect } from "vitest";

export const OPTIONS = { timeZone: "Asia/Shanghai", today: "2026-12-31" };

export function file(...lines: string[]) {
  return Buffer.from(`${lines.join("\n")}\n`);
}

export function withoutNumbers({ rows, problems }) {
  expect(problems).toEqual([]);
  return rows.map(({ row, ...rest }) => rest);
}

/** Each problem as `row: English text`, once its Chinese text has been seen to exist. */
export function problemsOf({ problems }) {
  for (const { text } of problems) expect(text.zh).toMatch(/\p{Script=Han}/u);
  return problems.map(({ row, text }) => `${row}: ${text.en}`);
}

export async function refusalOf(reading: Promise<unknown>) {
  const error = await reading.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Refusal);
  expect(error).toMatchObject({ kind: "invalid", text: { zh: expect.stringMatching(/\p{Script=Han}/u) } });
  return (error as Refusal).text.en;
}
