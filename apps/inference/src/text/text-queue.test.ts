import { CALL_TIMEOUT_MS } from "@teachline/domain/inference-protocol";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { IDLE_MS, MAX_WAITING, openTextQueue } from "./text-queue";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Each child answers a call only when the test says so. */
function open() {
  const [children, begun] = [[], []];
  const queue = openTextQueue(() => {
    const child = {
      ended: false,
      ask: (request) => new Promise((answer) => begun.push(Object.assign(child, { answer }) && request)),
      hasEnded: () => child.ended,
      async end() {
        child.ended = true;
        child.answer({ ok: false });
      },
    };
    children.push(child);
    return child;
  });
  return {
    children,
    begun,
    ask: (name, lane = "live", signal = new AbortController().signal) => queue.ask(name, lane, signal),
    async finish(count = 1) {
      for (let done = 0; done < count; done++) {
        children.at(-1).answer({ ok: true });
        await vi.advanceTimersByTimeAsync(0);
      }
    },
  };
}

test("live calls go ahead of the bulk calls that have not begun", async () => {
  const { ask, finish, begun } = open();
  for (const name of ["bulk 1", "bulk 2", "live 1", "bulk 3", "live 2"]) ask(name, name.slice(0, 4));
  await finish(5);
  expect(begun).toEqual(["bulk 1", "live 1", "live 2", "bulk 2", "bulk 3"]);
});

test("the child starts at the first call, ends when it has been idle, and starts again", async () => {
  const { ask, finish, children } = open();
  expect(children).toEqual([]);
  for (const name of ["first", "second"]) {
    ask(name);
    await finish();
    await vi.advanceTimersByTimeAsync(IDLE_MS - 1);
  }
  expect(children).toMatchObject([{ ended: false }]);
  await vi.advanceTimersByTimeAsync(1);
  ask("third");
  expect(children).toMatchObject([{ ended: true }, { ended: false }]);
});

test("a child that hangs is ended, and the next call gets a new one", async () => {
  const { ask, finish, children } = open();
  const hung = ask("hangs");
  await vi.advanceTimersByTimeAsync(CALL_TIMEOUT_MS - 1);
  const next = ask("next");
  await vi.advanceTimersByTimeAsync(1);
  await finish();
  expect([await hung, await next, children.length]).toEqual([{ ok: false }, { ok: true }, 2]);
});

test("a call whose caller has gone is never begun", async () => {
  const { ask, finish, begun } = open();
  ask("first");
  ask("left", "live", AbortSignal.abort());
  ask("last");
  await finish(2);
  expect(begun).toEqual(["first", "last"]);
});

test("a full bulk lane refuses at once, and leaves the live lane open", async () => {
  const { ask, finish, begun } = open();
  for (let count = 0; count <= MAX_WAITING; count++) ask("bulk", "bulk");
  expect(await ask("one more", "bulk")).toMatchObject({ kind: "throttled" });
  ask("live");
  await finish();
  expect(begun).toEqual(["bulk", "live"]);
});
