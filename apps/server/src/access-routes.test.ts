import { randomUUID } from "node:crypto";
import { appRouter } from "@teachline/api/router";
import { SUBMISSION_FILE_PREFIX } from "@teachline/domain/assessment";
import { MY_DATA_PATH } from "@teachline/domain/my-data";
import { canvasEvent, envelope, statement } from "@teachline/formats/testing/feed-samples";
import { OPERATOR } from "@teachline/services/access/actor";
import { createKey, revokeKey } from "@teachline/services/key/manage-keys";
import { graded, openFeedback } from "@teachline/services/testing/open-feedback";
import { tinyModel } from "@teachline/services/text-model/testing/text-inference";
import { expect, test } from "vitest";
import { ROUTES } from "./http/routes";
import { createMetrics } from "./monitoring/metrics";
import { EVERYONE, SEES_TEACHER, SEES_UNIT, SIGNED_IN } from "./testing/access/roles";
import { feedSender } from "./testing/feed-sender";
import { proofUpload } from "./testing/proof-upload";
import { openWithVisitors } from "./testing/roles/open-with-visitors";
import { upload } from "./testing/visitor";

const TOKEN = "the-token-that-opens-the-metrics";
const KEYS = ["feedKey", "textKey", "revokedKey", "metricsToken"];
const ANYONE = [...EVERYONE, ...KEYS];
const DENIALS = [401, 403, 404];
const TABLE = { cases: ["a", "b"], columns: ["x", "y"].map((name) => ({ name, values: [0, 1] })) };

/** The headers of each caller: a person has only a cookie, and a program only a secret. */
async function listCallers({ college: { context }, visitors }) {
  const make = (...scopes) => createKey(context, OPERATOR, { name: "Program", scopes });
  const keys = { feedKey: await make("feed"), textKey: await make("text"), revokedKey: await make("feed", "text") };
  await revokeKey(context, OPERATOR, keys.revokedKey);
  return Object.fromEntries([
    ...EVERYONE.map((role) => [role, { cookie: visitors[role].cookie() }]),
    ...Object.entries({ ...keys, metricsToken: { secret: TOKEN } }).map(([name, { secret }]) => [
      name,
      { authorization: `Bearer ${secret}` },
    ]),
  ]);
}

/** Each row is an address, who is served there, and the body if it is posted. */
async function listRoutes({ college, visitors }) {
  const { id: fileId } = await visitors.teacher.mutation("assessment.submit", proofUpload());
  await college.teach("007", "Welding", "W1");
  const campaign = await openFeedback(college);
  const [key] = campaign.codes.W1;
  const [{ id: taskId }] = await campaign.tasks(key);
  const answer = { key, taskId, submissionId: randomUUID(), answers: graded(3) };
  return [
    [`${SUBMISSION_FILE_PREFIX}${fileId}`, SEES_TEACHER],
    [MY_DATA_PATH, SIGNED_IN],
    ["/xapi/statements", ["feedKey"], statement()],
    ["/xapi/about", ANYONE],
    ["/caliper", ["feedKey"], envelope(canvasEvent(1))],
    ["/trpc/text.entities", [...SIGNED_IN, "textKey"], { texts: [] }],
    ["/trpc/text.indicators", [...SIGNED_IN, "textKey"], { texts: [] }],
    ["/trpc/pathway.analyse", [...SEES_UNIT, "otherHead", "textKey"], { table: TABLE, outcome: "y" }],
    // A student's code is all that counts, and neither a session nor a key stands in for one.
    ["/s/api/open", ANYONE, { key }],
    ["/s/api/open", [], { key: "" }],
    ["/s/api/answer", ANYONE, answer],
    ["/s/api/answer", [], { ...answer, key: "" }],
    // While none is set up. The tests of each protocol cover the rest.
    ...["oidc", "cas"].flatMap((name) => ["start", "callback"].map((step) => [`/sso/${name}/${step}`, []])),
    ["/metrics", ["metricsToken"]],
    ...["/healthz", "/readyz", "/livez", "/_next/static/any.js"].map((path) => [path, ANYONE]),
  ];
}

test("each address serves the people and keys that its row names, and denies all others", async () => {
  const opened = await openWithVisitors({
    text: { shippedModel: tinyModel },
    monitoring: { metrics: createMetrics(TOKEN) },
  });
  const { origin } = opened.college;
  const [callers, routes, secrets] = [await listCallers(opened), await listRoutes(opened), await opened.watch()];
  expect(ROUTES.filter((route) => !routes.some(([path]) => path.startsWith(route.path)))).toEqual([]);

  for (const [path, allowed, body] of routes) {
    const outcomes = {};
    for (const [caller, shown] of Object.entries(callers)) {
      const headers = { ...shown, "content-type": "application/json", "x-experience-api-version": "1.0.3" };
      const response = await fetch(origin + path, {
        method: body ? "POST" : "GET",
        headers,
        body: JSON.stringify(body),
      });
      secrets.expectNone(caller, await response.text(), path);
      outcomes[caller] = DENIALS.includes(response.status) ? "denied" : response.status;
    }
    const expected = ANYONE.map((caller) => [caller, allowed.includes(caller) ? 200 : "denied"]);
    expect.soft(outcomes, path).toEqual(Object.fromEntries(expected));
  }

  for (const [namespace, allowed] of Object.entries({ "/feed": ["feedKey"], "/": SIGNED_IN, "/other": [] })) {
    const opens = (caller) => feedSender(origin).socket({ namespace, extraHeaders: callers[caller] });
    const sockets = await Promise.all(ANYONE.map(opens));
    expect.soft(ANYONE.filter((_, place) => sockets[place])).toEqual(allowed);
  }
});

test("a key opens no procedure that shows or changes what is stored", async () => {
  const { college, planted } = await openWithVisitors();
  async function isLetIn(path, headers) {
    const post = appRouter._def.procedures[path]._def.type === "mutation" && { method: "POST", body: "{}" };
    const init = { ...post, headers: { ...headers, "content-type": "application/json" } };
    const response = await fetch(`${college.origin}/trpc/${path}`, init);
    await response.text();
    return response.status !== 401;
  }
  const opened = [];
  for (const path of Object.keys(appRouter._def.procedures).sort()) {
    if ((await isLetIn(path, { authorization: `Bearer ${planted.key.secret}` })) && !(await isLetIn(path, {})))
      opened.push(path);
  }
  expect(opened).toEqual(["pathway.analyse", "text.entities", "text.indicators"]);
});

test("another site's page can neither post nor open a socket with a visitor's cookie", async () => {
  const { college, visitors } = await openWithVisitors();
  const post = (origin) =>
    fetch(`${college.origin}/trpc/import.upload`, {
      method: "POST",
      body: upload("roster", "staff_id,name\nN1,N"),
      headers: { origin, cookie: visitors.administrator.cookie() },
    });
  expect((await post("http://localhost:1")).status).toBe(403);
  expect(await visitors.administrator.socket({ origin: "http://localhost:1" })).toBeNull();
  expect((await post(college.origin)).status).toBe(200);
  expect(await visitors.administrator.socket({ origin: college.origin })).not.toBeNull();
});

test("an unexpected failure tells the caller nothing of the query behind it", async () => {
  const { college, visitors } = await openWithVisitors();
  await college.rows("drop table latest_evidence");
  await expect(visitors.administrator.query("cohort.activity", { unitId: 1 })).rejects.toThrow(
    /^The server could not do this\./,
  );
});
