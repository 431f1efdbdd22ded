import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analyse, opposite } from "./analyse";
import { tabulate } from "./tabulate";
import { analysed, inputOf, SMALL } from "./testing/inputs";
import { SOLUTIONS } from "./types";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const termsOf = ({ terms }) => terms.map(({ term }) => term).sort();

test("every figure follows its definition, on any fuzzy data", () => {
  const membership = fc.integer({ min: 0, max: 99 }).map((whole) => whole / 99);
  const tables = fc.array(fc.tuple(membership, membership, membership, membership), { minLength: 6, maxLength: 20 });
  const property = fc.property(tables, fc.boolean(), (rows, negate) => {
    const result = analyse(inputOf(rows, { negate, cutOffs: { consistency: 0.7 } }));
    fc.pre(result.ok);
    const ys = rows.map((row) => (negate ? 1 - row[3] : row[3]));
    const inState = (row, at, present) => (present ? row[at] : 1 - row[at]);
    const inPath = (row, literals) =>
      Math.min(1, ...literals.map((each) => inState(row, "ABC".indexOf(each.condition), each.present)));
    const inModel = (terms) => rows.map((row) => Math.max(0, ...terms.map(({ literals }) => inPath(row, literals))));
    const shared = (xs) => sum(xs.map((x, at) => Math.min(x, ys[at])));
    const near = (value) => expect.closeTo(value, 10);
    const fit = (xs) => {
      const both = sum(xs.map((x, at) => Math.min(x, ys[at], 1 - ys[at])));
      return { consistency: near(shared(xs) / sum(xs)), pri: near((shared(xs) - both) / (sum(xs) - both)) };
    };

    for (const row of result.value.truthTable) {
      const xs = rows.map((each) =>
        Math.min(...[...row.configuration].map((digit, at) => inState(each, at, digit === "1"))),
      );
      expect(row).toMatchObject({ ...fit(xs), cases: [...xs.keys()].filter((at) => xs[at] > 0.5) });
    }
    for (const row of result.value.necessity) {
      const xs = inModel([{ literals: [row] }]);
      expect(negate ? row.forNegation : row.forOutcome).toEqual({
        consistency: near(shared(xs) / sum(ys)),
        coverage: near(shared(xs) / sum(xs)),
        relevance: near(sum(xs.map((x) => 1 - x)) / sum(xs.map((x, at) => 1 - Math.min(x, ys[at])))),
      });
    }
    for (const model of SOLUTIONS.flatMap((name) => result.value[name].models)) {
      const coverage = (terms) => shared(inModel(terms)) / sum(ys);
      expect(model).toMatchObject({ ...fit(inModel(model.terms)), coverage: near(coverage(model.terms)) });
      for (const term of model.terms) {
        const uniqueCoverage = near(model.coverage - coverage(model.terms.filter((other) => other !== term)));
        expect(term).toMatchObject({ ...fit(inModel([term])), rawCoverage: near(coverage([term])), uniqueCoverage });
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("expectations let the intermediate solution drop what the complex one keeps", () => {
  const input = inputOf(SMALL, { expectations: { A: "present", C: "present" } });
  const analysis = analysed(input);
  expect(SOLUTIONS.map((name) => termsOf(analysis[name].models[0]))).toEqual([
    ["A*B*~C", "~A*~B*C"],
    ["A*B", "C"],
    ["A*B", "~B*C"],
  ]);
  expect(analysis.intermediate.models[0].terms.find(({ term }) => term === "~B*C").core).toEqual(["C"]);
  expect(JSON.parse(JSON.stringify(analysis))).toEqual(analysis);
  expect(opposite(input)).toMatchObject({ negate: true, expectations: { A: "absent", C: "absent" } });
});

test("a row with too few cases is a remainder, and one exactly at the cut-off passes", () => {
  const rows = [
    [1, 0.1],
    [1, 0.7],
    [0, 0],
  ];
  const table = tabulate(inputOf(rows, { cutOffs: { consistency: 0.4, frequency: 2 } })).value;
  expect(table.truthTable.map(({ status }) => status)).toEqual(["remainder", "positive"]);
  expect(table.warnings).toEqual([{ kind: "every-row-passes", outcome: "Y" }]);
});

describe("limits", () => {
  const rows = fc
    .sample(fc.noBias(fc.nat(2 ** 11 - 1)), { seed: 5, numRuns: 36 })
    .map((bits) => [...bits.toString(2).padStart(11, "0")].map(Number));
  const whole = analysed(inputOf(rows, { limits: { models: 10_000 } }));
  const known = new Set(whole.parsimonious.models.map((model) => termsOf(model).join()));

  test("a list that is cut short says so, and one that just fits does not", () => {
    expect(known.size).toBeGreaterThan(3);
    const cut = analysed(inputOf(rows, { limits: { models: known.size - 1 } }));
    expect(cut.parsimonious).toMatchObject({ status: "more-models", limit: "models" });
    expect(cut.parsimonious.models).toHaveLength(known.size - 1);
    expect(cut.intermediate).toMatchObject({ status: "partial-list", limit: "models" });
    expect(analysed(inputOf(rows, { limits: { models: known.size } })).parsimonious).toEqual(whole.parsimonious);
  });

  test("whenever time runs out, only proven models are listed, and only a whole list is called complete", () => {
    const statuses = new Set();
    for (let timeMs = 4; timeMs < 3000; timeMs *= 3) {
      let looks = 0;
      const { parsimonious, intermediate } = analyse(
        inputOf(rows, { limits: { timeMs, models: 10_000 } }),
        () => looks++,
      ).value;
      const { status, limit, models } = parsimonious;
      statuses.add(status);
      expect(models.every((model) => known.has(termsOf(model).join()))).toBe(true);
      expect(models.length === 0).toBe(status === "stopped");
      if (status === "complete") expect(models).toHaveLength(known.size);
      else expect([limit, intermediate.status === "complete"]).toEqual(["time", false]);
    }
    expect([...statuses]).toEqual(expect.arrayContaining(["stopped", "partial-list", "complete"]));
  });
});
