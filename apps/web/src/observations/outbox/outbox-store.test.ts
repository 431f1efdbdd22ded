import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { forgetDrafts } from "../../forms/draft/draft-store";
import { openOutbox } from "./outbox-store";

const sheet = (id) => ({ id, values: { note: `About ${id}` } });

beforeEach(() => {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => Object.assign(storage, { [key]: value }),
    removeItem: (key) => delete storage[key],
  };
  const storage = Object.create(methods);
  vi.stubGlobal("localStorage", storage);
});
afterEach(() => vi.unstubAllGlobals());

test("a sheet outlasts a failed send, a closed tab and signing out, and then goes once, under its own id", async () => {
  const before = openOutbox(1);
  before.put(sheet("a"));
  await before.flush(async () => null);
  expect(before.state()).toMatchObject({ offline: true, unsent: [sheet("a")] });
  forgetDrafts();
  expect(openOutbox(12).state().unsent).toEqual([]);

  const after = openOutbox(1);
  const send = vi.fn(async () => "sent");
  await Promise.all([after.flush(send), after.flush(send)]);
  expect(send.mock.calls).toEqual([[sheet("a")]]);
  expect([after.state().sent, openOutbox(1).state().unsent]).toEqual([[sheet("a")], []]);
});

test("a refused sheet is kept with the reason, is not sent again, and holds up no other", async () => {
  const outbox = openOutbox(1);
  for (const id of ["a", "b"]) outbox.put(sheet(id));
  const refused = { text: { en: "No", zh: "不" }, idTaken: false };
  const send = vi.fn(async ({ id }) => (id === "a" ? refused : "sent"));
  for (const _ of [1, 2]) await outbox.flush(send);
  expect(send).toHaveBeenCalledTimes(2);
  expect(openOutbox(1).state().unsent).toEqual([{ id: "a", values: { note: "About a", refused } }]);
});

test("a sheet that the browser will not store is still sent, and the outbox says that it is at risk", async () => {
  Object.getPrototypeOf(localStorage).setItem = () => {
    throw new Error("Full");
  };
  const outbox = openOutbox(1);
  outbox.put(sheet("a"));
  expect(outbox.state().fragile).toBe(true);
  await outbox.flush(async () => "sent");
  expect(outbox.state()).toMatchObject({ fragile: false, unsent: [], sent: [sheet("a")] });
});
