import { statement, TIME, uuid } from "@teachline/formats/testing/feed-samples";
import { expect, test } from "vitest";
import { serveFeed } from "../testing/feed-sender";

test("statements and plain events are acknowledged, and a bad message is answered and leaves the socket open", async () => {
  const feed = await serveFeed();
  const socket = await feed.socket();
  const many = Array.from({ length: 200 }, (_, serial) => statement({ id: uuid(serial) }));
  const event = { staff_id: "T2", time: TIME, action: "Class poll run", id: "a" };
  expect(await socket.emitWithAck("statements", many)).toEqual({ ok: true, ids: many.map(({ id }) => id) });
  expect((await feed.post(many)).status).toBe(200);
  const messages = [
    ["events", event],
    ["events", { ...event, action: "Other" }],
    ["events"],
    ["join", "unit:1"],
    ["events", [event]],
  ];
  const answers = await Promise.all(messages.map((message) => socket.emitWithAck(...message)));
  expect(answers.map(({ status }) => status)).toEqual([undefined, 409, 400, 404, undefined]);
  expect(await feed.counts()).toEqual({ stored: 201, repeated: 201, refused: 2 });
  expect(await feed.actions()).toContain("T2 2026-03-05 Class poll run");
});

test("a message over its limit closes the socket, and a page's limit is far lower", async () => {
  const feed = await serveFeed();
  const [socket, page] = [await feed.socket(), await (await feed.signIn("A1")).socket()];
  socket.emit("events", "x".repeat(1_000_001));
  page.socket.emit("join", "x".repeat(10_001));
  await expect.poll(() => [socket.connected, page.socket.connected]).toEqual([false, false]);
});
