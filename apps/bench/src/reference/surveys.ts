import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { select } from "@teachline/db/query";
import type { ImportKind } from "@teachline/domain/import-plan";
import { withCleanup } from "@teachline/server/cleanup";
import { OPERATOR } from "@teachline/services/access/actor";
import { type FileReport, importFile } from "@teachline/services/import/import-file";
import { sql } from "drizzle-orm";
import Papa from "papaparse";
import { mean } from "simple-statistics";
import { install } from "../harness/installation";

/** Each sample's responses, and a question that is rated from 1 to `max`. One sample has only ticks. */
const QUALTRICS: Record<string, { responses: number; rating?: { code: string; max: number } }> = {
  "matrix.csv": { responses: 5, rating: { code: "Q2_1", max: 4 } },
  "multi_choice.csv": { responses: 5 },
  "no_basis_2_header_rows.csv": { responses: 15, rating: { code: "Q3_1", max: 3 } },
  "no_basis_3_header_rows.csv": { responses: 15, rating: { code: "Q3_1", max: 3 } },
  "text_entry_minus99.csv": { responses: 15, rating: { code: "Matrix_text_1", max: 3 } },
};
const LIMESURVEY = "survey_100001_R_data_file.csv";

const gridOf = (text: string): string[][] => Papa.parse<string[]>(text, { delimiter: ",", skipEmptyLines: true }).data;
const reasonsOf = ({ ignored }: FileReport): string[] => ignored.map(({ reason, count }) => `${count} ${reason.en}`);

/** Real exports of Qualtrics and LimeSurvey, against what a plain CSV parser finds in them. */
export function checkSurveys(folder: string): Promise<void> {
  return withCleanup(async (defer) => {
    const { context } = await install(defer);
    const load = (kind: ImportKind, text: string, settings: Record<string, string> = {}): Promise<FileReport> =>
      importFile(context, OPERATOR, { kind, fileName: "sample.csv", mapping: { settings } }, Buffer.from(text));
    await load("roster", "staff_id,name\nT1,Example Teacher\n");
    const sample = (...path: string[]): Promise<string> => readFile(join(folder, "formats", ...path), "utf8");
    assert.deepEqual((await readdir(join(folder, "formats/qualtrics"))).sort(), Object.keys(QUALTRICS));
    assert.deepEqual(await readdir(join(folder, "formats/limesurvey")), [LIMESURVEY]);

    for (const [name, { responses, rating }] of Object.entries(QUALTRICS)) {
      const text = await sample("qualtrics", name);
      const grid = gridOf(text);
      const [codes = [], labels = []] = grid;
      const rows = grid.filter(([id]) => id?.startsWith("R_"));
      const status = labels.indexOf("Status");
      assert.equal(rows.filter((cells) => cells[status] === "2").length, responses);
      const report = await load("questionnaire", text);
      assert.equal(report.reading.format?.id, "qualtrics");
      assert.deepEqual([report.added, report.refused, reasonsOf(report)], [0, 0, [`${responses} Test responses.`]]);
      assert.equal(report.reading.headings.length, codes.filter(Boolean).length);
      for (const heading of ["IPAddress", "LocationLatitude"]) assert(report.reading.dropped.includes(heading));

      // Every response is a test. Marked as real, they show that the answers are read rightly too.
      for (const cells of rows) cells[status] = "0";
      const about = { teacher: "T1", course: name };
      if (!rating) {
        await assert.rejects(load("feedback", Papa.unparse(grid), about), /No column is a rating/);
        continue;
      }
      const scores = rows.map((cells) => Number(cells[codes.indexOf(rating.code)])).filter((score) => score > 0);
      const mapped = { ...about, [`column:${rating.code}`]: "tool-use", scale: `1-${rating.max}` };
      const { added, importId } = await load("feedback", Papa.unparse(grid), mapped);
      const [stored] = await select<{ value: number; day: string }>(
        context.db,
        sql`select value, day from evidence where import_id = ${importId}`,
      );
      assert.equal(added, scores.length);
      assert.equal(stored?.day, rows[0]?.[labels.indexOf("EndDate")]?.slice(0, 10));
      assert(Math.abs((stored?.value ?? 0) - ((mean(scores) - 1) / (rating.max - 1)) * 100) < 1e-3);
    }

    const text = await sample("limesurvey", LIMESURVEY);
    const [headings = [], ...rows] = gridOf(text);
    const unfinished = rows.filter(([, submitted]) => !submitted).length;
    assert.deepEqual([headings.length, rows.length, unfinished], [646, 3, 1]);
    await assert.rejects(load("questionnaire", text), /No column is a rating/);
    const mapped = { teacher: "T1", course: "Any", "column:How old are you?": "tool-use", scale: "1-10" };
    const report = await load("feedback", text, mapped);
    assert.equal(report.reading.format?.id, "limesurvey");
    assert.equal(new Set(report.reading.headings).size, headings.length);
    assert.deepEqual(reasonsOf(report), ["1 Unfinished responses.", "2 From fewer than 5 students."]);
    console.log("Surveys: 5 Qualtrics samples and 1 of LimeSurvey agree with a plain CSV parser.");
  });
}
