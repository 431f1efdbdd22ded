import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { openCollege } from "../../testing/open-college";
import { overlap, WAITING } from "../../testing/overlap";
import { createAccount } from "../create-account";
import { matchPerson } from "./match-person";

const SOURCE = { protocol: "oidc", match: { column: "staff-id" } };

test.each([
  ["the same account gets in too", "seven", true],
  ["another account is refused", "stranger", false],
])("when a first sign-in ends halfway through a second, %s", async (_, subject, admitted) => {
  const college = await openCollege();
  const { context } = college;
  await createAccount(context.db, await college.id("A1"), null);
  const personId = await college.id("007");
  const signIn = (db, as) =>
    matchPerson({ ...context, db }, SOURCE, { link: { issuer: "idp", subject: as }, value: "007" });

  const second = await overlap(
    college,
    // Stops the second after it has looked for its link and found none.
    ({ db }) => db.execute(sql`lock table people`),
    ({ db }) => signIn(db, subject).catch((error) => error.problem),
    async ({ db }) => {
      expect(await college.rows(WAITING)).toHaveLength(1);
      await signIn(db, "seven");
    },
  );

  expect(second).toBe(admitted ? personId : "taken");
  expect(await college.rows("select subject from sso_links")).toEqual([{ subject: "seven" }]);
  const refusals = await college.rows("select from audit_log where action = 'sso.refuse'");
  expect(refusals).toHaveLength(admitted ? 0 : 1);
});
