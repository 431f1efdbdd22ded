import { MAX_FEED_EVENTS } from "@teachline/formats/feeds/limits";
import { readStatements } from "@teachline/formats/feeds/xapi/read-statements";
import { account, statement, uuid } from "@teachline/formats/testing/feed-samples";
import { expect, test } from "vitest";
import { forgetAccess } from "../access/access-cache";
import { OPERATOR } from "../access/actor";
import { checkKey } from "../key/check-key";
import { createKey } from "../key/manage-keys";
import { openCollege } from "../testing/open-college";
import { takeEvents } from "./take-events";

test("a sender that outruns the database is told to wait, and is heard again once there is room", async () => {
  const { context } = await openCollege();
  const holder = await checkKey(context, await createKey(context, OPERATOR, { name: "Platform" }), "feed");
  const events = Array(MAX_FEED_EVENTS).fill(readStatements(statement({ actor: account("anonymous") }))[0]);
  const send = () =>
    takeEvents(context, holder, () => events).then(
      () => 200,
      ({ status }) => status,
    );
  expect(await Promise.all(Array.from({ length: 6 }, send))).toEqual([200, 200, 200, 200, 200, 429]);
  expect(await send()).toBe(200);
});

async function openFeed() {
  const college = await openCollege();
  const holder = await checkKey(college.context, await createKey(college.context, OPERATOR, { name: "P" }), "feed");
  const send = (...statements) => takeEvents(college.context, holder, () => readStatements(statements));
  return { ...college, send };
}

test("a batch in which only some ids have come before stores the others, and counts each once", async () => {
  const { send, rows } = await openFeed();
  const student = (serial) => statement({ id: uuid(serial), actor: account("anonymous") });
  await send(statement({ id: uuid(1) }), student(2));
  await send(statement({ id: uuid(1) }), statement({ id: uuid(3) }), student(4));
  await send(student(4), statement({ id: uuid(5) }));
  expect(await rows("select stored::int, students::int, repeated::int from feed_counts")).toEqual([
    { stored: 3, students: 2, repeated: 2 },
  ]);
});

test("a feed follows a change to the roster that nothing announced", async () => {
  const { context, send, rows } = await openFeed();
  const sendAs = async (staffId, serial) => {
    await rows("update people set platform_id = null");
    await rows(`update people set platform_id = 'p' where staff_id = '${staffId}'`);
    forgetAccess(context);
    await send(statement({ id: uuid(serial), actor: account("p") }));
  };
  await sendAs("T2", 1);
  await sendAs("T3", 2);
  expect(await rows("select staff_id from log_actions join people on id = teacher_id order by event_id")).toEqual([
    { staff_id: "T2" },
    { staff_id: "T3" },
  ]);
});
