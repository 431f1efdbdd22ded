import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createAutosave } from "./autosave";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A server whose stamp is its content, and whose answers take a second or are lost. */
function open() {
  const server = { stored: "", requests: 0, losesAnswers: false };
  const autosave = createAutosave("", {
    async send(value, stamp) {
      server.requests++;
      if (value !== server.stored && stamp !== server.stored) throw "stale";
      server.stored = value;
      await new Promise((resolve) => setTimeout(resolve, 1000));
      if (server.losesAnswers) throw "lost";
      return value;
    },
    isRefused: (error) => error === "stale",
    onState() {},
  });
  return { server, autosave };
}

test("a run of typing is one save, and what is typed during it follows on top", async () => {
  const { server, autosave } = open();
  for (const value of ["a", "ab", "abc"]) autosave.change(value);
  await vi.advanceTimersByTimeAsync(800);
  autosave.change("abcd");
  await vi.runAllTimersAsync();
  expect(server).toMatchObject({ stored: "abcd", requests: 2 });
  expect(autosave.state()).toEqual({ stamp: "abcd", unsaved: null, error: null });
});

test("a save whose answer was lost does not make the next one look like someone else's", async () => {
  const { server, autosave } = open();
  server.losesAnswers = true;
  autosave.change("a");
  await vi.advanceTimersByTimeAsync(2000);
  expect(autosave.state()).toMatchObject({ unsaved: "a", error: "lost" });
  autosave.change("ab");
  await vi.advanceTimersByTimeAsync(2000);
  server.losesAnswers = false;
  await vi.runAllTimersAsync();
  expect([server.stored, autosave.state().error]).toEqual(["ab", null]);
});

test("a stale save overwrites nothing, keeps its content and is not tried again", async () => {
  const { server, autosave } = open();
  server.stored = "theirs";
  autosave.change("mine");
  await vi.runAllTimersAsync();
  expect(server).toMatchObject({ stored: "theirs", requests: 1 });
  expect(autosave.state()).toMatchObject({ unsaved: "mine", error: "stale" });
  await expect(autosave.flush()).rejects.toBe("stale");
});
