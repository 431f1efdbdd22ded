import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { readLogs, wholeLog } from "../testing/read-logs";
import { file, OPTIONS, problemsOf, refusalOf } from "../testing/read-sample";
import { openOtherLog } from "./open-other-log";

const read = async (bytes) => wholeLog(await openOtherLog(bytes, OPTIONS));

test("a time is the same in one column or two, and columns may come in any order", async () => {
  const seconds = fc.integer({ min: 1_600_000_000, max: 1_790_000_000 });
  const word = fc.stringMatching(/^[a-z测验"]{1,6}(, [a-z]{1,4})?$/);
  const spelling = fc.constantFrom("whole", "split", "serial", "both");
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 });
  await fc.assert(
    fc.asyncProperty(seconds, word, spelling, order, async (instant, verb, spelling, order) => {
      const clock = new Date(instant * 1000).toISOString().slice(0, -1);
      const [date, time] = clock.slice(0, 19).split("T");
      const written = {
        whole: ["", `${date} ${time}`],
        split: [date, time],
        serial: [25_569 + Math.floor(instant / 86_400), ((instant % 86_400) / 86_400).toFixed(8)],
        both: [date, `${date} ${time}`],
      }[spelling];
      const table = [
        ["日期", "时间", "对象", "操作", "邮箱"],
        [...written, "quiz", verb, "a@example.org"],
      ];
      const { rows } = await read(Buffer.from(Papa.unparse(table.map((cells) => order.map((at) => cells[at])))));
      expect(rows).toMatchObject([
        { clock, day: date, action: `quiz ${verb}`, who: { identities: [{ kind: "email" }] } },
      ]);
    }),
    { seed: 4, numRuns: 200 },
  );
});

test("a student's row is left out unread, and a teacher's role is noted", async () => {
  const { rows, problems } = await read(
    file(
      "user,role,time,action",
      "A,Student,never,x",
      "B,学生,never,x",
      "C,editingteacher,2026-03-05,x",
      "D,,2026-03-05,x",
    ),
  );
  expect(problems).toEqual([]);
  expect(rows.map(({ who }) => who.teaches)).toEqual([true, false]);
});

test("a log that names nobody is refused", async () => {
  expect(await refusalOf(read(file("time,action", "2026-03-05,x")))).toMatch(/No column says who acted/);
});

test("a long log is surveyed for as long as its date order is open", async () => {
  const log = (...ends) =>
    Buffer.from(
      `staff_id,time,action\n${ends.map((end) => `${"T1,05/03/2026,x\n".repeat(60_000)}T1,${end},x\n`).join("")}`,
    );
  const parsed = await readLogs(log("03/25/2026", "25/03/2026"), OPTIONS);
  expect(parsed.rows[0].day).toBe("2026-05-03");
  expect(problemsOf(parsed)).toEqual([expect.stringMatching(/"25\/03\/2026" is not a real date/)]);
});
