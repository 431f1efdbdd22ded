import { EventEmitter } from "node:events";
import { seededRandom } from "@teachline/stats/random";
import { afterEach, expect, test, vi } from "vitest";
import { Lane } from "./lane";
import * as starting from "./start-analyst";

const variable = (name, values) => ({ name, values });
const LIMITS = { maxWaiting: 1, maxWaitingEach: 1, stopAfterMs: 45_000, interrupts: true };
const [HEAD, KEY] = [{ kind: "person", id: 1 }, { keyId: 1 }];
const SMALL = { cases: ["a", "b"], outcome: variable("y", [0, 1]), conditions: [variable("x", [0, 1])] };

/** Pure noise on 20 conditions, with a day to search it. */
function endless(timeMs = 86_400_000) {
  const random = seededRandom(1);
  const cases = Array.from({ length: 300 }, (_, index) => `case ${index}`);
  const noise = (name) =>
    variable(
      name,
      cases.map(() => random.integer(2)),
    );
  const conditions = Array.from({ length: 20 }, (_, index) => noise(`c${index}`));
  return { cases, outcome: noise("y"), conditions, limits: { timeMs } };
}

/** Stands in for the process where only the queue matters. It answers when told to. */
function fakeAnalyst() {
  const child = Object.assign(new EventEmitter(), { send: vi.fn(), kill: vi.fn() });
  vi.spyOn(starting, "startAnalyst").mockReturnValue(child);
  return child;
}

afterEach(() => void vi.useRealTimers());

test("a search that overruns is stopped with no result, a full queue refuses, and the next job is done", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const lane = new Lane(LIMITS);
  const settled = vi.fn();
  const search = lane
    .run("analyse", endless(), HEAD)
    .catch((error) => error)
    .finally(settled);
  const next = lane.run("analyse", SMALL, HEAD);
  await expect(lane.run("analyse", SMALL, KEY)).rejects.toMatchObject({ kind: "throttled" });

  await vi.advanceTimersByTimeAsync(44_999);
  expect(settled).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect((await search).message).toMatch(/stopped at the limit of 45 seconds, and has no result/);
  expect((await next).value.complex.models[0].terms[0].term).toBe("x");

  // Within the hard stop, a search that meets its own limit says so.
  const { parsimonious } = (await lane.run("analyse", endless(1), HEAD)).value;
  expect(parsimonious).toMatchObject({ status: "stopped", limit: "time", models: [] });
  const unreadable = lane.run("read", { name: "cases.csv", bytes: Buffer.from("0,1") }, HEAD);
  await expect(unreadable).rejects.toMatchObject({ kind: "invalid", text: { en: expect.stringMatching(/header/) } });
  await vi.runAllTimersAsync();
});

test("a caller who goes away gives up their place, whether waiting or running", async () => {
  const child = fakeAnalyst();
  const lane = new Lane(LIMITS);
  const [first, second, third] = [new AbortController(), new AbortController(), new AbortController()];
  const running = lane.run("analyse", endless(), HEAD, first.signal);
  const waiting = lane.run("analyse", endless(), HEAD, second.signal);
  second.abort();
  await expect(waiting).rejects.toThrow(/cancelled/);
  const admitted = lane.run("analyse", endless(), HEAD, third.signal);
  third.abort();
  await expect(admitted).rejects.toThrow(/cancelled/);
  expect(child.kill).not.toHaveBeenCalled();
  first.abort();
  await expect(running).rejects.toThrow(/cancelled/);
  expect(child.kill).toHaveBeenCalled();
});

test("one caller cannot fill the queue, and another's job goes before the rest of theirs", async () => {
  const child = fakeAnalyst();
  const lane = new Lane({ ...LIMITS, maxWaiting: 8, maxWaitingEach: 2, interrupts: false });
  const leaving = new AbortController();
  const jobs = ["key 1", "key 2", "key 3"].map((name) => lane.run("analyse", name, KEY));
  await expect(lane.run("analyse", "key 4", KEY)).rejects.toMatchObject({ kind: "throttled" });
  jobs.push(lane.run("analyse", "head", HEAD, leaving.signal));
  child.emit("message", { value: null });
  leaving.abort();
  for (const _ of jobs.slice(1)) child.emit("message", { value: null });
  await Promise.all(jobs);
  expect(child.send.mock.calls.map(([{ input }]) => input)).toEqual(["key 1", "head", "key 2", "key 3"]);
});
