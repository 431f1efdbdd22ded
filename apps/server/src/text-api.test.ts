import { TEXT_LIMITS } from "@teachline/domain/text-models";
import { OPERATOR } from "@teachline/services/access/actor";
import { createKey, revokeKey } from "@teachline/services/key/manage-keys";
import { MAX_REQUESTS_PER_CALLER } from "@teachline/services/text-model/take-turns";
import { tinyModel } from "@teachline/services/text-model/testing/text-inference";
import { expect, test, vi } from "vitest";
import { serveCollege } from "./testing/serve-college";

async function open(text = { shippedModel: tinyModel }) {
  const college = await serveCollege({ text });
  const made = await createKey(college.context, OPERATOR, { name: "Script" });
  async function post(task, input, authorization = `Bearer ${made.secret}`) {
    const response = await fetch(`${college.origin}/trpc/text.${task}`, {
      method: "POST",
      headers: { authorization, "content-type": "application/json" },
      body: typeof input === "string" ? input : JSON.stringify(input),
    });
    const { result, error } = await response.json();
    return result?.data ?? { status: response.status, message: error.message };
  }
  return { college, made, post };
}

test("each text gets its answer, with offsets into the text as it was sent", async () => {
  const { college, post } = await open();
  const texts = ["  😀\r\nWe all like Moodle very much.", "", { text: "我们都很喜欢雨课堂。", ratings: [1, 0.5] }];
  expect(await post("entities", { texts })).toEqual({
    model: { task: "entities", size: "small", version: 0, hash: expect.stringMatching(/^[0-9a-f]{64}$/) },
    results: [
      { entities: [{ start: 18, end: 24, type: "TOOL", text: "Moodle" }] },
      { entities: [] },
      { entities: [{ start: 6, end: 9, type: "TOOL", text: "雨课堂" }] },
    ],
  });
  expect(college.text.calls).toMatchObject([{ lane: "live", texts: [{}, {}, { scores: [1, 0.5] }] }]);
  const { results } = await post("indicators", { texts: ["本课讲述民族团结。", " "] });
  expect(results).toMatchObject([
    { indicator: "B3", group: "B", runnersUp: { length: 2 } },
    { indicator: null, group: null, skipped: "empty" },
  ]);
  expect(results[0].words[0].text).toMatch(/民族|团结/);
});

test("a key needs the text scope, and one made for feeds alone keeps to them", async () => {
  const { college, made, post } = await open();
  const basic = ({ key, secret }) => `Basic ${btoa(`${key}:${secret}`)}`;
  const keyFor = (scope) => createKey(college.context, OPERATOR, { name: scope, scopes: [scope] });
  const [feed, text] = [await keyFor("feed"), await keyFor("text")];
  const statusOf = async (authorization) => (await post("entities", { texts: [] }, authorization)).status ?? 200;
  const given = [basic(made), basic(text), basic(feed), basic({ ...made, secret: "wrong" }), ""];
  expect(await Promise.all(given.map(statusOf))).toEqual([200, 200, 403, 401, 401]);
  const get = async (path, key) =>
    (await fetch(college.origin + path, { headers: { authorization: basic(key) } })).status;
  expect(await get("/caliper", text)).toBe(403);
  expect(await get("/caliper", made), "is let in, and told to POST").toBe(405);
  expect(await get("/trpc/textModel.status", made)).toBe(401);
  await revokeKey(college.context, OPERATOR, made);
  expect(await statusOf(basic(made))).toBe(401);
});

test("a request past a limit is refused before any work, and one at the limits goes in bulk calls", async () => {
  const readTexts = vi.fn(async (_, texts) => texts.map(() => []));
  const { post } = await open({ shippedModel: tinyModel, readTexts });
  const longest = "课".repeat(TEXT_LIMITS.textChars);
  const most = Array(TEXT_LIMITS.totalChars / TEXT_LIMITS.textChars).fill(longest);
  for (const [input, words] of [
    [{ texts: ["fine", `${longest}!`] }, "Text 2 is over the limit of 20,000"],
    [{ texts: [...most, "!"] }, "200,000 characters in all"],
    [{ texts: Array(TEXT_LIMITS.texts + 1).fill("") }, "2,000 texts at most"],
    [{}, "either"],
    [{ text: "a", texts: ["b"] }, "either"],
    [{ text: "a", ratings: [5] }, "ratings"],
    [{ text: "a", size: "full" }, "size"],
  ]) {
    expect(await post("entities", input)).toEqual({ status: 400, message: expect.stringContaining(words) });
  }
  expect(readTexts).not.toHaveBeenCalled();
  const escaped = JSON.stringify({ texts: most }).replaceAll("课", "\\u8bfe");
  expect((await post("entities", escaped)).results).toHaveLength(most.length);
  expect(readTexts.mock.calls.map(([, texts, lane]) => [texts.length, lane])).toEqual(most.map(() => [1, "bulk"]));
});

test("the full model is the default once its own encoder is ready, and until then is refused clearly", async () => {
  let encoder = { state: "absent" };
  const { post } = await open({
    encoderStatus: async () => encoder,
    shippedModel: async (task, size) => ({
      ...(await tinyModel(task, size)),
      encoderId: size === "full" ? "ours" : null,
    }),
  });
  const sizes = () =>
    Promise.all(
      [undefined, "small", "full"].map(async (model) => {
        const answer = await post("entities", { texts: [], model });
        return answer.model?.size ?? answer.message;
      }),
    );
  expect(await sizes()).toEqual(["small", "small", expect.stringContaining("needs its encoder")]);
  encoder = { state: "ready", id: "another" };
  expect(await sizes()).toEqual(["small", "small", expect.stringContaining("another encoder")]);
  encoder = { state: "ready", id: "ours" };
  expect(await sizes()).toEqual(["full", "small", "full"]);
});

test("switching moral indicators off refuses them, leaves entities, and shows in the session", async () => {
  const { college, post } = await open();
  const administrator = await college.signIn("A1");
  for (const moralIndicators of [false, true]) {
    await administrator.mutation("settings.switchFeature", { feature: "moralIndicators", on: moralIndicators });
    expect(await administrator.query("session.current")).toMatchObject({ moralIndicators });
    expect((await post("indicators", { texts: [] })).status).toBe(moralIndicators ? undefined : 409);
    expect((await post("entities", { texts: [] })).results).toEqual([]);
  }
});

test("the demo's administrator cannot start the download, and a real one can", async () => {
  const fetchEncoder = vi.fn();
  const { college } = await open({ fetchEncoder });
  const administrator = await college.signIn("A1");
  await administrator.mutation("textModel.fetchEncoder");
  await college.rows("update settings set simulated = true");
  await expect(administrator.mutation("textModel.fetchEncoder")).rejects.toThrow("The demo downloads nothing");
  expect(fetchEncoder).toHaveBeenCalledOnce();
});

test("a key that sends more than its share is refused the rest, and holds up nobody else", async () => {
  let release = null;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const readTexts = vi.fn(async (_, [{ text }]) => (text === "flood" ? held : [[]]));
  const { college, post } = await open({ shippedModel: tinyModel, readTexts });
  const flood = Array.from({ length: MAX_REQUESTS_PER_CALLER + 1 }, () => post("entities", { text: "flood" }));
  expect(await Promise.race(flood)).toEqual({ status: 429, message: expect.stringContaining("32 requests") });
  const other = await createKey(college.context, OPERATOR, { name: "Other" });
  await post("entities", { text: "another key" }, `Bearer ${other.secret}`);
  await (await college.signIn("007")).mutation("text.entities", { text: "a person" });
  expect(readTexts.mock.calls.map(([, [{ text }]]) => text)).toEqual(["flood", "another key", "a person"]);
  release([[]]);
  expect((await Promise.all(flood)).filter(({ results }) => results)).toHaveLength(MAX_REQUESTS_PER_CALLER);
  expect((await post("entities", { text: "flood" })).results).toHaveLength(1);
});
