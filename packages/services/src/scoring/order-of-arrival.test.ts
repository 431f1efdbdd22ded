import { addDays } from "@teachline/domain/calendar";
import { RATING_SOURCES } from "@teachline/domain/evidence";
import { KEYWORDS } from "@teachline/domain/keywords";
import { seededRandom } from "@teachline/stats/random";
import fc from "fast-check";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { exportEvidence } from "../export/export-evidence";
import { derivedFigures, expectSameFigures } from "../testing/figures";
import { openCollege, SCORES_HEADER, tableRows } from "../testing/open-college";
import { rebuildScores } from "./rebuild-scores";

// Few teachers, days and keywords, so that rows often share a sitting and are sometimes identical.
const teacher = fc.constantFrom("007", "T2", "T4");
const day = fc.integer({ min: 0, max: 7 }).map((step) => addDays("2025-11-03", step * 47));
const keyword = fc.constantFrom(
  "tool-use",
  "teaching-design",
  ...KEYWORDS.filter((_, index) => index % 12 === 0).map(({ id }) => id),
);
const scoreRow = fc
  .tuple(
    teacher,
    day,
    fc.constantFrom(...RATING_SOURCES),
    keyword,
    fc.integer({ min: 1, max: 5 }),
    fc.constantFrom("O1", "R9", ""),
  )
  .map(([staffId, date, source, target, score, rater]) => ({
    kind: "scores",
    line: [staffId, date, source, target, score, 1, 5, rater].join(),
  }));
const logRow = fc
  .tuple(
    teacher,
    day,
    fc.constantFrom("09:00", "14:30"),
    fc.constantFrom("quiz_created", "uploaded video", "signed in"),
  )
  .map(([staffId, date, time, action]) => ({ kind: "logs", line: `${staffId},${date} ${time},${action}` }));
const fileRows = fc
  .array(fc.oneof(scoreRow, scoreRow, logRow), { minLength: 40, maxLength: 120 })
  .map((rows) => [...rows, ...rows.slice(0, 6)]);

const HEADERS = { scores: SCORES_HEADER, logs: "staff_id,time,action\n" };

async function importRows(college, rows) {
  let added = 0;
  for (const kind of ["scores", "logs"]) {
    const lines = rows.filter((row) => row.kind === kind).map((row) => row.line);
    const report = await college.import(kind, HEADERS[kind] + lines.join("\n"));
    expect(report.outcome).toBe("imported");
    added += report.added;
  }
  await college.catchUp();
  return added;
}

const evidenceOf = async (college) => tableRows(await exportEvidence(college.context, OPERATOR, {}));

test("importing twice, shuffled and in pieces, or rebuilding gives the same scores as importing once in order", async () => {
  let resumed = 0;
  await fc.assert(
    fc.asyncProperty(fileRows, fc.nat(), async (rows, seed) => {
      const once = await openCollege();
      expect(await importRows(once, rows)).toBe(rows.length);
      const expected = await derivedFigures(once);
      expect(expected.today.some((row) => row.level !== null)).toBe(true);

      expect(await importRows(once, rows)).toBe(0);
      expectSameFigures(await derivedFigures(once), expected);

      // Identical rows stay in one piece. Half the runs keep the pieces roughly in time order, so that checkpoints serve.
      const random = seededRandom(seed);
      const pieceOf = new Map(
        rows.map(({ line }) => [
          line,
          seed % 2 ? random.integer(4) : Number(line.split(",")[1] > "2026-05") * 2 + random.integer(2),
        ]),
      );
      const pieces = await openCollege();
      for (const piece of [0, 1, 2, 3])
        await importRows(pieces, random.shuffle(rows.filter(({ line }) => pieceOf.get(line) === piece)));
      expectSameFigures(await derivedFigures(pieces), expected);
      expect(await evidenceOf(pieces)).toEqual(await evidenceOf(once));
      resumed += pieces.inference.jobs.filter((job) => job.checkpoint).length;

      await rebuildScores(pieces.context, OPERATOR);
      expectSameFigures(await derivedFigures(pieces), expected);
    }),
    { seed: 20_260_301, numRuns: 8, endOnFailure: true },
  );
  expect(resumed).toBeGreaterThan(0);
});
