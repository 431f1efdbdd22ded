import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { coalesce } from "./coalesce";

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

function slowTask() {
  const startsMs = [];
  const runner = coalesce(async () => {
    startsMs.push(Date.now());
    await new Promise((resolve) => setTimeout(resolve, 100));
  }, 50);
  return { startsMs, ...runner };
}

test("a lone request runs at once, and only once", async () => {
  const { startsMs, request } = slowTask();
  request();
  await vi.runAllTimersAsync();
  expect(startsMs).toEqual([0]);
});

test("a burst during a run becomes one more run after it", async () => {
  const { startsMs, request } = slowTask();
  for (let sent = 0; sent < 20; sent++) request();
  await vi.runAllTimersAsync();
  expect(startsMs).toEqual([0, 150]);
});

test("a steady stream neither starves the task nor loses its last request", async () => {
  const { startsMs, request } = slowTask();
  while (Date.now() < 500) {
    request();
    await vi.advanceTimersByTimeAsync(10);
  }
  await vi.runAllTimersAsync();
  expect(startsMs).toEqual([0, 150, 300, 450, 600]);
});

test("nothing starts after a stop", async () => {
  const { startsMs, request, stop } = slowTask();
  request();
  request();
  stop();
  await vi.runAllTimersAsync();
  expect(startsMs).toEqual([0]);
});
