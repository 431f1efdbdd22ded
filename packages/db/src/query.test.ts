import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { batch, select } from "./query";
import { createDatabase } from "./testing/create-database";

test("a batch arrives as it was given, whether or not its values need escaping", async () => {
  const { db, close } = await createDatabase();
  onTestFinished(close);
  const cases = [
    ["text", ["NULL", null, "", " a, {b} ", "王"]],
    ["text", ['"', "\\", "a\nb\t"]],
    ["float8", [0.1, -1e-9, 1e21, null]],
    ["float8", [Number.NaN, Number.POSITIVE_INFINITY]],
    ["int", []],
  ];
  for (const [type, values] of cases) {
    const rows = await select(db, sql`select * from ${batch(values, { value: [type, (value) => value] })}`);
    expect(rows.map(({ value }) => value)).toEqual(values);
  }
});
