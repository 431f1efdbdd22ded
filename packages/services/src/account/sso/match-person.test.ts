import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { openCollege } from "../../testing/open-college";
import { createAccount } from "../create-account";
import { matchPerson } from "./match-person";

const SOURCE = { protocol: "oidc", match: { column: "staff-id" } };
const WAITING = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";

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

  const { second } = await context.db.transaction(async (tx) => {
    // Stops the second after it has looked for its link and found none.
    await tx.execute(sql`lock table people`);
    const second = signIn(context.db, subject).catch((error) => error.problem);
    await expect.poll(() => college.rows(WAITING)).toHaveLength(1);
    await signIn(tx, "seven");
    return { second };
  });

  expect(await second).toBe(admitted ? personId : "taken");
  expect(await college.rows("select subject from sso_links")).toEqual([{ subject: "seven" }]);
  const refusals = await college.rows("select from audit_log where action = 'sso.refuse'");
  expect(refusals).toHaveLength(admitted ? 0 : 1);
});
