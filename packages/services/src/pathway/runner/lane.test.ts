import { seededRandom } from "@teachline/stats/random";
import { afterEach, expect, test, vi } from "vitest";
import { Lane } from "./lane";

const variable = (name, values) => ({ name, values });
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

afterEach(() => void vi.useRealTimers());

test("a search that overruns is stopped with no result, a full queue refuses, and the next job is done", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const lane = new Lane({ maxWaiting: 1, stopAfterMs: 45_000 });
  const settled = vi.fn();
  const search = lane
    .run("analyse", endless())
    .catch((error) => error)
    .finally(settled);
  const next = lane.run("analyse", SMALL);
  await expect(lane.run("analyse", SMALL)).rejects.toMatchObject({ kind: "throttled" });

  await vi.advanceTimersByTimeAsync(44_999);
  expect(settled).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect((await search).message).toMatch(/stopped at the limit of 45 seconds, and has no result/);
  expect((await next).value.complex.models[0].terms[0].term).toBe("x");

  // Within the hard stop, a search that meets its own limit says so.
  const { parsimonious } = (await lane.run("analyse", endless(1))).value;
  expect(parsimonious).toMatchObject({ status: "stopped", limit: "time", models: [] });
  await vi.runAllTimersAsync();
});

test("a caller who goes away gives up their place, whether waiting or running", async () => {
  const lane = new Lane({ maxWaiting: 1, stopAfterMs: 45_000 });
  const [first, second, third] = [new AbortController(), new AbortController(), new AbortController()];
  const running = lane.run("analyse", endless(), first.signal);
  const waiting = lane.run("analyse", endless(), second.signal);
  second.abort();
  await expect(waiting).rejects.toThrow(/cancelled/);
  const admitted = lane.run("analyse", endless(), third.signal);
  third.abort();
  await expect(admitted).rejects.toThrow(/cancelled/);
  first.abort();
  await expect(running).rejects.toThrow(/cancelled/);
});
