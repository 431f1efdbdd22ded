import {
  account,
  canvasEvent,
  canvasGrade,
  canvasUser,
  envelope,
  statement,
  uuid,
  voiding,
} from "@teachline/formats/testing/feed-samples";
import { expireReceipts } from "@teachline/services/feed/receipts";
import { settleDueIdentities } from "@teachline/services/people/waiting/settle-identities";
import { expect, test } from "vitest";
import { serveFeed } from "../testing/feed-sender";

const roster = "staff_id,name,platform_id,email\n007,Seven,58,seven@example.org\n1001,Wang Fang,,\nT2,Two,,";
const moodle = (event, more = {}) => ({
  extensions: { "http://lrs.learninglocker.net/define/extensions/info": { event_name: event.replaceAll("/", "\\") } },
  ...more,
});
const grade = (timestamp, more = {}) =>
  statement({
    actor: { name: "Pupil Name", ...account("pupil-77") },
    verb: { id: "https://w3id.org/xapi/tla/verbs/scored" },
    result: { response: "A private comment" },
    context: moodle("/mod_assign/event/submission_graded", { instructor: account("58"), ...more }),
    timestamp,
  });

test("a resent batch counts once however it is cut, and two grades in one minute count twice, for the teacher", async () => {
  const feed = await serveFeed({ roster });
  const times = ["2026-03-05T09:30:05Z", "2026-03-05T09:30:40Z"];
  const { body: ids } = await feed.post(times.map((time) => grade(time, { registration: uuid(1) })));
  const again = await Promise.all(times.map((time) => feed.post([grade(time, { registration: uuid(2) })])));
  expect(again.flatMap(({ body }) => body)).toEqual(ids);
  expect(await feed.actions()).toEqual(Array(2).fill("007 2026-03-05 assignment graded"));
  expect([await feed.uses(), await feed.counts()]).toEqual([2, { stored: 2, repeated: 2 }]);
});

test("an event lands on the day that it happened in the institution's zone, or else on the day that it came", async () => {
  const feed = await serveFeed({ roster });
  await feed.rows("update settings set time_zone = 'Asia/Shanghai'");
  await feed.post(
    ["2025-03-05T17:00:00Z", "2025-04-05T23:00:00", "2026-11-21T09:00:00Z", undefined].map((timestamp) =>
      statement({ timestamp }),
    ),
  );
  expect((await feed.actions()).map((line) => line.split(" ")[1])).toEqual([
    "2025-03-06",
    "2025-04-05",
    "2026-11-20",
    "2026-11-20",
  ]);
});

test("nothing about a student is kept, not even their statement's id, and what tells a repeat expires", async () => {
  const feed = await serveFeed({ roster });
  const answered = {
    verb: { id: "http://adlnet.gov/expapi/verbs/answered" },
    result: { response: "A private answer" },
  };
  await feed.post([
    grade(),
    statement({ ...answered, id: uuid(424242), actor: { name: "Pupil Name", mbox: "mailto:pupil@example.org" } }),
    statement({ ...answered, actor: account("anonymous") }),
    statement({ actor: account("pupil-77"), context: moodle("/mod_forum/event/post_created") }),
  ]);
  await feed.send(
    "/caliper",
    envelope(
      canvasGrade(1, "pupil-77"),
      canvasEvent(2, { actor: canvasUser("pupil-77"), membership: { roles: ["Learner"] } }),
    ),
  );
  expect(await feed.counts()).toEqual({ stored: 1, students: 4, waiting: 1 });
  expect(await feed.dump()).not.toMatch(/pupil|A private|-000000424242|203\.0\.113|127\.0\.0\.1/i);
  for (const [today, left] of [
    ["2026-12-20", 1],
    ["2026-12-21", 0],
  ]) {
    feed.clock.today = today;
    await expireReceipts(feed.context);
    expect(await feed.rows("select from feed_receipts")).toHaveLength(left);
  }
});

test("a Moodle number that equals a staff id is that teacher only if the name agrees, and a name alone is nobody", async () => {
  const feed = await serveFeed({ roster });
  const post = (name, id) =>
    statement({ actor: { name, ...account(id) }, context: moodle("/mod_forum/event/post_created") });
  await feed.post([
    post("A Student", "1001"),
    post("Wang Fang", "2002"),
    post("Wang Fang", "1001"),
    statement({ actor: { mbox: "mailto:Seven@example.org" } }),
  ]);
  expect(await feed.actions()).toEqual(["007 2026-03-05 quiz created", "1001 2026-03-05 forum post created"]);
});

test("voiding takes evidence back for good: resent, or with its void voided, the statement stays void", async () => {
  const feed = await serveFeed();
  const named = statement({ id: uuid(1) });
  const [, assigned] = (await feed.post([named, statement()])).body;
  expect(await feed.uses()).toBe(2);
  await feed.post(voiding(uuid(1), { id: uuid(2) }));
  expect(await feed.uses()).toBe(1);
  await feed.post(voiding(assigned));
  expect((await feed.post([voiding(uuid(2)), named, statement()])).status).toBe(200);
  expect([await feed.uses(), await feed.actions()]).toEqual([0, []]);
  expect((await feed.post({ ...named, actor: account("T2") })).status).toBe(409);
});

test("a void works before its target, beside it in either order, and on what waits for a match", async () => {
  const feed = await serveFeed();
  const named = (serial, user = "007") => statement({ id: uuid(serial), actor: account(user) });
  await feed.post([voiding(uuid(1)), named(4, "T9"), named(5, "T9")]);
  await feed.post([named(1), voiding(uuid(2)), named(2), named(3), voiding(uuid(3)), voiding(uuid(4))]);
  expect([await feed.uses(), await feed.actions()]).toEqual([0, []]);
  expect(await feed.rows("select content->>'eventId' as id from held_rows")).toEqual([{ id: uuid(5) }]);
});

test("a full waiting list refuses the request that does not fit, and no other", async () => {
  const feed = await serveFeed();
  const unmatched = (serial) => statement({ id: uuid(serial), actor: account("T9") });
  await feed.post(unmatched(1));
  await feed.rows("update identities set held = 50000");
  const requests = [statement({ id: uuid(2) }), [statement({ id: uuid(3) }), unmatched(4)], statement({ id: uuid(5) })];
  const answers = await Promise.all(requests.map((one) => feed.post(one)));
  expect(answers.map(({ status }) => status)).toEqual([200, 503, 200]);
  expect(await feed.counts()).toEqual({ stored: 2, waiting: 1, refused: 1 });
});

test("Canvas's user id is learned from an event with the staff id, so that a grade without one finds its teacher", async () => {
  const feed = await serveFeed({ roster });
  const send = (body, options) =>
    feed.send(`/caliper?access_token=${feed.credentials.secret}`, body, { authorization: null, ...options });
  const created = envelope(canvasEvent(1, { actor: canvasUser("21070000000000001", { user_sis_id: "T2" }) }));
  expect([(await send(created)).body, (await send(created)).status]).toEqual([{ events: 1 }, 200]);
  await send(envelope(canvasGrade(2, "48"), canvasGrade(3, "48", { actor: canvasUser("21070000000000002") })));
  await expect
    .poll(async () => (await feed.rows("select value, state from identities order by 1")).map(Object.values))
    .toEqual([
      ["21070000000000001", "matched"],
      ["21070000000000002", "waiting"],
    ]);
  expect(await feed.actions()).toEqual(["T2 2026-03-05 assignment created", "T2 2026-03-05 assignment graded"]);
  const refused = [
    await send(canvasEvent(4)),
    await send(created, { "content-type": "text/plain" }),
    await send({ ...created, dataVersion: "1" }),
  ];
  expect(refused.map(({ status }) => status)).toEqual([400, 415, 422]);
});

test("a grade that was held comes in once its teacher is known, and is still a repeat when sent again", async () => {
  const feed = await serveFeed({ roster });
  const graded = envelope(canvasGrade(1, "48"));
  await feed.send("/caliper", graded);
  await feed.send(
    "/caliper",
    envelope(canvasEvent(2, { actor: canvasUser("21070000000000001", { user_sis_id: "T2" }) })),
  );
  await settleDueIdentities(feed.context);
  const both = ["T2 2026-03-05 assignment created", "T2 2026-03-05 assignment graded"];
  expect(await feed.actions()).toEqual(both);
  await feed.send("/caliper", graded);
  expect([await feed.actions(), await feed.counts()]).toEqual([both, { waiting: 1, stored: 1, repeated: 1 }]);
});
