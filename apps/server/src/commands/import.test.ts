import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { workbook } from "@teachline/formats/testing/workbooks";
import { openCollege } from "@teachline/services/testing/open-college";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../runtime/testing/folders";
import { teachline } from "../testing/processes";
import { flagsFor } from "./import/name-flags";
import { readMapping } from "./import/read-mapping";
import { showingProgress } from "./import/show-progress";
import { checkRefusedPath } from "./import/write-refused";

test("a script is told which flags a file needs, passes the mapping back, and corrects the refused rows", async () => {
  const college = await openCollege();
  await college.catchUp();
  vi.stubEnv("DATABASE_URL", college.url);
  onTestFinished(() => void vi.unstubAllEnvs());
  const folder = temporaryFolder();
  const [file, saved, refused] = ["classes.xlsx", "mapping.json", "refused.csv"].map((name) => join(folder, name));
  const rows = [
    ["term", "course", "class", "Taught by", "class_size"],
    ["2026 autumn", "Maths", "A", "007", 30],
    ["2026 autumn", "Maths", "B", "007", "many"],
  ];
  writeFileSync(file, workbook({ Classes: rows }));
  const run = (...args) => teachline("import", "teaching", ...args);

  const stopped = await run(file, "--json");
  expect(stopped).toMatchObject({ code: 1, stderr: expect.stringMatching(/--column staff_id=HEADING.*Taught by/) });
  expect(JSON.parse(stopped.stdout)).toMatchObject({ outcome: "stopped", need: { fields: ["staff_id"] } });

  const preview = await run(file, "--column", "staff_id=Taught by", "--skip-bad-rows", "--dry-run", "--json");
  expect(preview.code, preview.stderr).toBe(0);
  expect(JSON.parse(preview.stdout)).toMatchObject({
    outcome: "previewed",
    added: 1,
    refused: 1,
    ignored: 0,
    waiting: 0,
  });
  writeFileSync(saved, preview.stdout);
  expect(await run(file, "--mapping", saved, "--skip-bad-rows", "--refused", refused)).toMatchObject({
    code: 0,
    stdout: "1 row added, 1 skipped.\n",
  });

  writeFileSync(refused, readFileSync(refused, "utf8").replace("many", "25"));
  expect(await run(refused)).toMatchObject({
    stdout: "1 row added.\n",
    stderr: expect.stringMatching(/Remembered.*--column 'staff_id=Taught by'/),
  });
  expect(await college.rows("select class_size as size from teaching order by class")).toEqual([
    { size: 30 },
    { size: 25 },
  ]);
}, 240_000);

test("flags win over a mapping file, and a slip in either is named", async () => {
  const mapping = join(temporaryFolder(), "mapping.json");
  writeFileSync(mapping, '\ufeff{"sheet": "A", "columns": {"rater": "By", "date": "On"}}');
  expect(await readMapping({ mapping, sheet: "B", column: ["rater="], set: ["label=a=b"] })).toEqual({
    sheet: "B",
    columns: { rater: null, date: "On" },
    settings: { label: "a=b" },
  });
  await expect(readMapping({ column: ["rater"] })).rejects.toThrow(/--column takes field=Heading/);
  await expect(readMapping({ headerRow: "0" })).rejects.toThrow(/from 1 to 100/);
  writeFileSync(mapping, '{"colums": {}}');
  await expect(readMapping({ mapping })).rejects.toThrow(/colums/);
  await expect(checkRefusedPath(mapping, mapping)).rejects.toThrow(/names the file to import/);
});

test("a question is put as the flag that answers it", () => {
  const questions = [{ name: "worth of Good", label: { en: "What is “Good” worth?" }, input: "number" }];
  expect(flagsFor({ choice: "settings", names: ["worth of Good"] }, { questions }).at(-1)).toBe(
    "  --set 'worth of Good=NUMBER'  What is “Good” worth?",
  );
});

test("progress is written to a terminal, and to nothing else", async () => {
  const shown = async (isTTY) => {
    const written = [];
    const work = async (onProgress) => onProgress({ step: "reading", rows: 12_000, share: 0.25 });
    await showingProgress(work, { isTTY, write: (text) => written.push(text) });
    return written.join("");
  };
  expect(await shown(true)).toContain("Reading: 12,000 rows (25%)");
  expect(await shown(false)).toBe("");
});
