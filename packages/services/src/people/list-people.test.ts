import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { acceptInvitation } from "../account/accept-invitation";
import { invitePeople } from "../account/invite-people";
import { openCollege } from "../testing/open-college";
import { listPeople } from "./list-people";
import { movePerson } from "./move-person";

test("the account filter puts everyone in one state, and an invited leaver among those who left", async () => {
  const { context, id } = await openCollege();
  const personIds = [await id("T2"), await id("T3"), await id("T4")];
  const { links } = await invitePeople(context, OPERATOR, { personIds }, { listeningUrl: "http://127.0.0.1" });
  const token = new URL(links.find(({ staffId }) => staffId === "T2").link).searchParams.get("token");
  await acceptInvitation(context, { token, password: "a long enough password" });
  await movePerson(context, OPERATOR, { personId: await id("T4"), unitId: null, day: "2026-11-20" });

  const listed = async (account) =>
    (await listPeople(context, OPERATOR, { search: "", page: 1, account })).rows.map(({ staffId }) => staffId).sort();
  expect(await listed("active")).toEqual(["T2"]);
  expect(await listed("invited")).toEqual(["T3"]);
  expect(await listed("left")).toEqual(["T4"]);
  expect(await listed("none")).toEqual(["007", "A1", "H1", "H2", "O1"]);
});
