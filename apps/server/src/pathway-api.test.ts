import { OPERATOR } from "@teachline/services/access/actor";
import { createKey } from "@teachline/services/key/manage-keys";
import { expect, test } from "vitest";
import { serveCollege } from "./testing/serve-college";

test("a program analyses a table with a key of the text scope, and with no other", async () => {
  const college = await serveCollege();
  const table = { cases: ["a", "b"], columns: ["x", "y"].map((name) => ({ name, values: [0, 1] })) };
  async function askWith(scope) {
    const { secret } = await createKey(college.context, OPERATOR, { name: scope, scopes: [scope] });
    return () =>
      fetch(`${college.origin}/trpc/pathway.analyse`, {
        method: "POST",
        headers: { authorization: `Bearer ${secret}`, "content-type": "application/json" },
        body: JSON.stringify({ table, outcome: "y" }),
      });
  }
  const [allowed, refused] = [await askWith("text"), await askWith("feed")];
  expect((await refused()).status).toBe(403);
  const { result } = await (await allowed()).json();
  expect(result.data.parsimonious).toMatchObject({ status: "complete", models: [{ terms: [{ term: "x" }] }] });
});
