import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { qcaCommand } from "./qca";

const folder = await mkdtemp(join(tmpdir(), "teachline-qca-"));
afterAll(() => rm(folder, { recursive: true }));
afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

const TABLE = "case,A,B,Y\nNorth,0.9,0.2,0.9\nSouth,0.8,0.1,0.9\nEast,0.1,0.3,0.1\nWest,0.2,0.9,0";

async function run(text, flags = {}) {
  await writeFile(join(folder, "cases.csv"), text);
  const [out, err] = ["log", "error"].map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  await qcaCommand(join(folder, "cases.csv"), { outcome: "Y", ...flags });
  return { out: out.mock.lastCall[0], err: err.mock.calls.join("\n") };
}
const json = async (text, flags = {}) => JSON.parse((await run(text, { ...flags, json: true })).out);
const firstTerms = ({ models }) => models[0].terms.map(({ term }) => term);

test("writes the promised JSON", async () => {
  const result = await json(TABLE, { expect: ["A=1,B=1"], both: true });
  const [consistency, coverage] = [1.7 / 1.8, 1.7 / 1.9].map((value) => expect.closeTo(value, 9));
  expect(result.complex).toMatchObject({
    status: "complete",
    models: [
      {
        terms: [{ term: "A*~B", consistency, raw_coverage: coverage, unique_coverage: coverage }],
        consistency,
        coverage,
      },
    ],
  });
  expect([result.parsimonious, result.intermediate, result.negated.parsimonious].map(firstTerms)).toEqual([
    ["A"],
    ["A"],
    ["~A"],
  ]);
  expect(result.necessity.map(({ condition }) => condition)).toEqual(["A", "~A", "B", "~B"]);
  expect(result.truth_table.at(-1)).toMatchObject({ configuration: "10", n: 2, out: 1, cases: ["North", "South"] });
  expect(result.cases_by_term.A).toEqual({ typical: ["North", "South"], deviant: [] });
  const { negated } = result;
  expect(await json(TABLE, { outcome: "~Y", expect: ["A=0", "B=0"] })).toEqual(negated);
});

test("calibrates raw values, and reports in words", async () => {
  const raw = "case,size,B,Y\nNorth,10,0.2,0.9\nSouth,20,0.1,0.9\nEast,90,0.3,0.1\nWest,80,0.9,0";
  for (const anchors of ["Size=90,50,10", "size=falling"]) {
    const { out } = await run(raw, { calibrate: [anchors], conditions: "size", robustness: true });
    expect(out).toMatch(/^ +size +0\.9\d\d +0\.9\d\d/m);
    expect(out).toMatch(/do not show cause.*consistency 0\.85 +1 +the same/s);
  }
});

test.each([
  [
    "a membership of 0.5",
    TABLE.replace("0.8", "0.5"),
    {},
    /"A" has a membership of exactly 0.5 for case "South".*enter 0.501/,
  ],
  ["a case on the crossover", TABLE, { calibrate: ["A=0,0.8,1"] }, /case "South".*Move the crossover from 0.8/],
  ["a missing value", TABLE.replace("0.3", ""), {}, /"B" has no value for case "East". Fill in/],
  ["raw values", TABLE.replace("0.3", "30"), {}, /"B" is not calibrated: case "East" has 30.*--calibrate B=0/s],
  ["a constant condition", "case,A,B,Y\nn,1,1,1\ns,0,1,0", {}, /"B" is constant.*Leave this condition out/],
  [
    "no passing row",
    TABLE,
    { consistency: "0.99" },
    /No row .* for "Y".*"North", "South", has consistency 0.944.*Lower/,
  ],
  ["no row with enough cases", TABLE, { frequency: "3" }, /fullest has 2. Lower the cut-off to 2/],
  ["a cut-off in percent", TABLE, { consistency: "80" }, /consistency cut-off must be a number from 0 to 1/],
  ["anchors out of order", TABLE, { calibrate: ["A=0,2,1"] }, /anchors of "A" are 0, 2, 1/],
  ["an unknown column", TABLE, { outcome: "Z" }, /headed "Z". The file has A, B, Y/],
  ["the outcome as a condition", TABLE, { conditions: "A,Y" }, /"Y" is used twice/],
  ["an expectation of no condition", TABLE, { conditions: "A", expect: ["B=1"] }, /"B", which is not one of/],
  ["an unreadable expectation", TABLE, { expect: ["A=yes"] }, /Write A=1/],
  ["a cell that is no number", TABLE.replace("0.3", "low"), {}, /Row 4, case "East": B "low" is not a number/],
])("refuses %s, and says what to do", async (_, text, flags, message) => {
  await expect(run(text, flags)).rejects.toThrow(message);
});

test("an outcome of 0.5 is analysed, with a note", async () => {
  expect((await run(TABLE.replace("0.3,0.1", "0.3,0.5"))).err).toMatch(
    /"Y" has a membership of exactly 0.5 for case "East"/,
  );
  expect(process.exitCode).toBeUndefined();
});

test("a stopped search says so, lists no model and exits with 2", async () => {
  let nowMs = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (nowMs += 1000));
  const { out, err } = await run(TABLE, { json: true, timeLimit: "2" });
  expect(JSON.parse(out).intermediate).toMatchObject({ status: "stopped", limit: "time", models: [] });
  expect(err).toMatch(/no intermediate solution: the search was stopped at its share of the time limit of 2 s/);
  expect(process.exitCode).toBe(2);
});
