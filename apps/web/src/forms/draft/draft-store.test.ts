import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { draftKey, forgetDrafts, readDraft, writeDraft } from "./draft-store";

const SHEET = "self:sheet:1";
const DRAFT = { id: "first", values: { answers: { polling: 3 } } };

class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

beforeEach(() => void vi.stubGlobal("localStorage", new FakeStorage()));
afterEach(() => void vi.unstubAllGlobals());

test("a draft comes back only to its author, on the same version of the form", () => {
  expect(writeDraft(draftKey(1, SHEET), DRAFT)).toBe(true);
  expect(readDraft(draftKey(1, SHEET))).toEqual(DRAFT);
  expect(readDraft(draftKey(2, SHEET))).toBeNull();
  expect(readDraft(draftKey(1, "self:sheet:2"))).toBeNull();
});

test("signing in removes other people's drafts, and signing out removes them all", () => {
  localStorage.setItem("theme", "dark");
  for (const personId of [1, 12]) writeDraft(draftKey(personId, SHEET), DRAFT);
  forgetDrafts(1);
  expect(Object.keys(localStorage)).toEqual(["theme", draftKey(1, SHEET)]);
  forgetDrafts();
  expect(Object.keys(localStorage)).toEqual(["theme"]);
});

test("a damaged draft reads as none", () => {
  localStorage.setItem(draftKey(1, SHEET), '{"id":');
  expect(readDraft(draftKey(1, SHEET))).toBeNull();
});

test("a browser without storage says so, and can still sign out", () => {
  vi.stubGlobal("localStorage", null);
  expect(writeDraft(draftKey(1, SHEET), DRAFT)).toBe(false);
  expect(readDraft(draftKey(1, SHEET))).toBeNull();
  expect(forgetDrafts).not.toThrow();
});
