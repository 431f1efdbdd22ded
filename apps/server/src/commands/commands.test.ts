import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SCORES_HEADER } from "@teachline/services/testing/open-college";
import { readSheet } from "read-excel-file/node";
import { expect, test } from "vitest";
import { temporaryFolder } from "../runtime/testing/folders";
import { startServer, teachline } from "../testing/processes";

const SCORES = `${SCORES_HEADER}007,2025-03-05,observation,tool-use,2,1,5,R1
007,2025-09-05,observation,tool-use,5,1,5,R2
7,2025-09-05,observation,tool-use,9,1,5,R2
`;

test("an administrator's script imports, exports, rebuilds and trains, with the server stopped and running", async () => {
  const folder = temporaryFolder();
  const data = join(folder, "data");
  const file = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  async function json(...args) {
    const { code, stdout, stderr } = await teachline(...args, "--data", data, "--json");
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  }

  expect(
    await json("import", "roster", file("roster.csv", "staff_id,name\n007,Teacher Seven\n7,Teacher 7")),
  ).toMatchObject({ added: 2 });
  const scores = file("scores.csv.gz", gzipSync(SCORES));
  const refused = await teachline("import", "scores", scores, "--data", data);
  expect(refused).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^Row 4: .*9.*\nNothing was imported/),
  });
  expect(await json("import", "scores", scores, "--skip-bad-rows")).toMatchObject({
    added: 2,
    refused: 1,
    problems: [{ row: 4 }],
  });

  const workbook = join(folder, "evidence.xlsx");
  expect(await json("export", "evidence", "--xlsx", workbook)).toEqual({ file: workbook, rows: 2 });
  expect((await readSheet(workbook)).map(([staffId]) => staffId)).toEqual(["staff_id", "007", "007"]);

  await startServer(data);
  expect(await json("export", "evidence")).toMatchObject([
    { staff_id: "007", occurred_at: "2025-03-05", source: "observation", value: 25 },
    { staff_id: "007", occurred_at: "2025-09-05", source: "observation", value: 100 },
  ]);
  const levelOf = (rows, staffId) => rows.find((row) => row.staff_id === staffId && row.dimension === "tool-use");
  const now = await json("export", "scores");
  expect(now).toHaveLength(6);
  expect(levelOf(now, "7")).toMatchObject({ level: null, low: null, high: null, forecast: null });
  const { low, level, high } = levelOf(now, "007");
  expect([low < level, level < high]).toEqual([true, true]);
  expect(levelOf(await json("export", "scores", "--as-of", "2025-06-01"), "007").level).toBeLessThan(level - 10);

  expect(await json("rebuild")).toEqual({ teachers: 1 });
  expect(levelOf(await json("export", "scores"), "007").level).toBeCloseTo(level, 2);
  expect(await json("train")).toMatchObject({
    forecaster: { promoted: false, reason: expect.stringContaining("30 teachers") },
  });
});

test("the keywords export needs no database", async () => {
  const keywords = JSON.parse((await teachline("export", "keywords", "--json")).stdout);
  expect(keywords).toHaveLength(60);
  expect(new Set(keywords.map((keyword) => keyword.dimension))).toEqual(
    new Set(["tool-use", "resource-development", "teaching-design"]),
  );
});

test.each([
  [["import", "scores", "missing.csv"], /^There is no file .*missing\.csv\.\n$/],
  [["export", "scores", "--as-of", "2025-02-30"], /^--as-of needs a real date/],
  [["import", "grades", "file.csv"], /roster, teaching, scores/],
])("%j fails, naming the cause", async (args, message) => {
  expect(await teachline(...args, "--data", temporaryFolder())).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
