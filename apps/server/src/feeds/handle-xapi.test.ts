import { gzipSync } from "node:zlib";
import { MAX_FEED_BYTES } from "@teachline/formats/feeds/limits";
import { account, statement, uuid } from "@teachline/formats/testing/feed-samples";
import { expect, test } from "vitest";
import { serveFeed } from "../testing/feed-sender";

test("/xapi/about needs no key, and every answer names the version", async () => {
  const feed = await serveFeed();
  const about = await fetch(`${feed.origin}/xapi/about`);
  expect(await about.json()).toEqual({ version: ["1.0.3"] });
  const answers = [about, await feed.post([]), await feed.post("{"), await feed.post([], { authorization: null })];
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 400, 401]);
  for (const { headers } of answers) expect(headers.get("x-experience-api-version")).toBe("1.0.3");
});

test("each kind of bad request gets its status, and stores nothing", async () => {
  const feed = await serveFeed();
  const [good, named] = [statement(), statement({ id: uuid(1) })];
  const put = (query, body) => feed.send(`/xapi/statements${query}`, body, { method: "PUT" });
  const gzipped = (body) => feed.post(body, { "content-encoding": "gzip" });
  const cases = [
    [400, "X-Experience-API-Version", () => feed.post(good, { "x-experience-api-version": null })],
    [400, "X-Experience-API-Version", () => feed.post(good, { "x-experience-api-version": "0.95" })],
    [400, "Content-Type", () => feed.post(good, { "content-type": "text/plain" })],
    [400, "no parameters", () => feed.send("/xapi/statements?method=PUT", good)],
    [400, "not JSON", () => feed.post("[{")],
    [400, "Statement 2: verb is missing", () => feed.post([good, { ...good, verb: undefined }])],
    [400, "same id", () => feed.post([named, good, named])],
    [400, "statementId must be a UUID", () => put("", good)],
    [400, "differs from statementId", () => put(`?statementId=${uuid(2)}`, named)],
    [400, "one statement", () => put(`?statementId=${uuid(1)}`, [named])],
    [400, "not valid gzip", () => gzipped("[]")],
    [413, "10 MB", () => feed.post(Buffer.alloc(MAX_FEED_BYTES + 1, " "))],
    [413, "10 MB", () => gzipped(gzipSync(Buffer.alloc(MAX_FEED_BYTES + 1, " ")))],
    [413, "10,000 events", () => feed.post(Array(10_001).fill(good))],
    [413, "objects and lists", () => feed.post("[".repeat(600_000))],
    [415, "gzip", () => feed.post(good, { "content-encoding": "br" })],
    [405, "POST and PUT", () => feed.post(undefined, { method: "GET" })],
    [405, "POST and PUT", () => feed.post(undefined, { method: "DELETE" })],
    [404, "not a full record store", () => feed.send("/xapi/activities/state", good)],
  ];
  for (const [status, cause, send] of cases) {
    expect(await send()).toMatchObject({ status, body: { error: expect.stringContaining(cause) } });
  }
  expect(await feed.counts()).toEqual({ refused: 16 });
  expect(await feed.actions()).toEqual([]);
  expect((await gzipped(gzipSync(JSON.stringify(good)))).status).toBe(200);
  expect(await feed.actions()).toEqual(["007 2026-03-05 quiz created"]);
});

test.each([
  ["a teacher's", {}],
  ["a student's", { actor: account("S1"), verb: { id: "http://adlnet.gov/expapi/verbs/answered" } }],
  ["an unmatched teacher's", { actor: account("T9") }],
])("an id may come again with the same content, but other content fails its whole batch: %s", async (_, whose) => {
  const feed = await serveFeed();
  const put = async (body) =>
    (await feed.send(`/xapi/statements?statementId=${uuid(1)}`, body, { method: "PUT" })).status;
  const other = statement({ ...whose, id: uuid(1), timestamp: "2026-03-06T00:00:00Z" });
  expect([await put(statement(whose)), await put(statement(whose)), await put(other)]).toEqual([204, 204, 409]);
  expect(await feed.post(statement({ ...whose, id: uuid(1) }))).toMatchObject({ status: 200, body: [uuid(1)] });
  const before = await feed.actions();
  expect((await feed.post([statement({ actor: account("T2") }), other])).status).toBe(409);
  expect(await feed.actions()).toEqual(before);
  expect(await feed.counts()).toMatchObject({ repeated: 2, refused: 2 });
});

test("of requests that race for one id, one wins, and those that share their commit are not harmed", async () => {
  const feed = await serveFeed();
  const requests = [1, 2, 3, 4, 5, 6].flatMap((day) => {
    const timestamp = `2026-03-0${day}T00:00:00Z`;
    return [statement({ id: uuid(1), timestamp }), statement({ actor: account("T2"), timestamp })];
  });
  const answers = await Promise.all(requests.map((one) => feed.post(one)));
  expect(answers.filter(({ status }) => status === 409)).toHaveLength(5);
  expect(await feed.counts()).toEqual({ stored: 7, refused: 5 });
});

test("valid statements of no use never fail their batch", async () => {
  const feed = await serveFeed();
  const useless = [
    { actor: { objectType: "Group", member: [account("007")] } },
    { actor: { mbox_sha1sum: "a".repeat(40) } },
    { object: { objectType: "SubStatement", ...statement() } },
    { object: { objectType: "Agent", ...account("T2") } },
    { object: { objectType: "StatementRef", id: uuid(5) } },
    { verb: { id: "http://id.tincanapi.com/verb/viewed" } },
    ...["0001-01-01T00:00:00Z", "1970-01-01T00:00:00Z", "9999-12-31T23:59:59Z", "2026-W10-4T09:00Z"].map(
      (timestamp) => ({ timestamp }),
    ),
  ];
  const awkward = { actor: { name: "\0\ud800", ...account(`\0\ud800${"x".repeat(9000)}`) } };
  const { status, body } = await feed.post([...useless, awkward, {}].map(statement));
  expect([status, new Set(body).size]).toEqual([200, 12]);
  expect(await feed.counts()).toEqual({ stored: 1, unused: 10, waiting: 1 });
});

test("a statement is read from a multipart request, whose attachments must be there and are not kept", async () => {
  const feed = await serveFeed();
  const attachment = {
    usageType: "urn:use",
    display: { en: "笔记" },
    contentType: "text/plain",
    length: 7,
    sha2: "AB12",
  };
  const json = JSON.stringify(statement({ attachments: [attachment] }));
  const first = `--a b\r\nContent-Type: application/json\r\n\r\n${json}\r\n`;
  const file = "--a b\r\nContent-Transfer-Encoding: binary\r\nX-Experience-API-Hash: ab12\r\n\r\nprivate\r\n";
  const post = async (body) => (await feed.post(body, { "content-type": 'multipart/mixed; boundary="a b"' })).status;
  expect([(await feed.post(json)).status, await post(`${first}--a b--`), await post(first + file)]).toEqual([
    400, 400, 400,
  ]);
  expect(await post(`${first}${file}--a b--\r\n`)).toBe(200);
  expect(await feed.actions()).toHaveLength(1);
  expect(await feed.dump()).not.toContain("private");
});
