import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { evaluateTable } from "./evaluate-table";

const OPTIONS = { seed: 1, network: { geneticStart: false, maxEpochs: 40 } };

function dataset(seed, count, labelOf) {
  const random = seededRandom(seed);
  const rows = Array.from({ length: count }, (_, index) => {
    const [size, colour] = [100 * random.uniform(), random.pick(["red", "green", "blue"])];
    return { row: index + 2, values: [size, colour], label: labelOf(size, colour) };
  });
  return { columns: ["size", "colour"], target: "y", rows };
}
const files = (labelOf) => ({ train: dataset(1, 400, labelOf), test: dataset(2, 150, labelOf) });
const band = (size, colour) => (size > 30 && size < 60 && colour !== "red" ? "yes" : "no");

test("two classes give the probability of the later one, whatever the test's labels and column order", async () => {
  const { train, test: held } = files(band);
  const { predictions, metrics } = await evaluateTable({ train, test: held }, OPTIONS);
  expect(metrics).toMatchObject({ positive: "yes", rows: 150 });
  expect(metrics.accuracy).toBeGreaterThan(0.95);
  const blind = {
    ...held,
    columns: ["Colour", "SIZE"],
    rows: held.rows.map((row) => ({ ...row, values: row.values.toReversed(), label: null })),
  };
  expect(await evaluateTable({ train, test: blind }, OPTIONS)).toMatchObject({ predictions, metrics: { rows: 0 } });
});

test("a number is predicted as a number, and more classes by name", async () => {
  const regression = await evaluateTable(
    files((size, colour) => size + (colour === "red" ? 50 : 0)),
    OPTIONS,
  );
  expect(regression.metrics.rmse).toBeLessThan(5);
  const { predictions, metrics } = await evaluateTable(
    files((size) => ["low", "middle", "top"][Math.floor(size / 34)]),
    OPTIONS,
  );
  expect(new Set(predictions)).toEqual(new Set(["low", "middle", "top"]));
  expect(metrics.macro_f1).toBeGreaterThan(0.9);
});

test("files that cannot be learned from or scored say why", async () => {
  const { train, test: held } = files(band);
  const refusal = (changes) => expect(evaluateTable({ train, test: held, ...changes }, OPTIONS)).rejects;
  await refusal({ train: dataset(1, 5, band) }).toThrow("needs 20 rows");
  await refusal({ train: dataset(1, 50, () => "no") }).toThrow("same in every training row");
  await refusal({ test: { ...held, columns: ["size", "shape"] } }).toThrow("lacks the column “colour”");
  await refusal({ test: { ...held, rows: [{ row: 7, values: ["big", "red"], label: "no" }] } }).toThrow(
    "Row 7 of the test file has “big”",
  );
});
