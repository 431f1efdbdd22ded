import { canvasEvent, envelope, statement } from "@teachline/formats/testing/feed-samples";
import { OPERATOR } from "@teachline/services/access/actor";
import { createKey, revokeKey } from "@teachline/services/key/manage-keys";
import { expect, test } from "vitest";
import { basic, serveFeed } from "../testing/feed-sender";

test("every feed takes a standing key, and nothing else", async () => {
  const feed = await serveFeed();
  const [revoked, unscoped] = [
    await createKey(feed.context, OPERATOR, { name: "Old" }),
    await createKey(feed.context, OPERATOR, { name: "Other" }),
  ];
  await feed.rows("update api_keys set scopes = '{}' where name = 'Other'");
  await revokeKey(feed.context, OPERATOR, revoked);
  const { key, secret } = feed.credentials;
  const callers = [
    [401, {}],
    [401, { cookie: (await feed.signIn("A1")).cookie() }],
    [401, { authorization: basic({ key, secret: revoked.secret }) }],
    [401, { authorization: basic({ key: revoked.key, secret }) }],
    [401, { authorization: `Bearer ${key}` }],
    [401, { authorization: basic(revoked) }],
    [403, { authorization: basic(unscoped) }],
    [200, { authorization: basic({ key, secret }) }],
    [200, { authorization: `Bearer ${secret}` }],
  ];
  for (const [status, headers] of callers) {
    const options = { authorization: null, ...headers };
    expect([
      (await feed.post(statement(), options)).status,
      (await feed.send("/caliper", envelope(canvasEvent(1)), options)).status,
      (await feed.socket({ extraHeaders: headers })) !== null,
    ]).toEqual([status, status, status === 200]);
    if (status !== 200) expect(await feed.counts()).toEqual({});
  }
});

test("a key opens no page's socket, and its secret is stored nowhere", async () => {
  const feed = await serveFeed();
  expect(await feed.socket({ namespace: "/", auth: feed.credentials })).toBeNull();
  await revokeKey(feed.context, OPERATOR, feed.credentials);
  expect(await feed.dump()).not.toContain(feed.credentials.secret.slice(4));
  expect(await feed.rows("select action from audit_log where action like 'key.%' order by id")).toEqual([
    { action: "key.create" },
    { action: "key.revoke" },
  ]);
});

test("a key revoked by another process stops working, and its open socket is closed, even if no notice comes", async () => {
  const feed = await serveFeed();
  const socket = await feed.socket();
  await feed.rows("update api_keys set revoked_at = now()");
  await expect.poll(() => socket.connected).toBe(false);
  expect((await feed.post([])).status).toBe(401);
});

test("a visitor to the demo cannot make a key", async () => {
  const feed = await serveFeed();
  const administrator = await feed.signIn("A1");
  expect(await administrator.mutation("key.create", { name: "Moodle" })).toMatchObject({
    origin: feed.origin,
    loopback: true,
  });
  await feed.rows("update settings set simulated = true");
  await expect(administrator.mutation("key.create", { name: "Moodle" })).rejects.toThrow("The demo is open to anyone");
});
