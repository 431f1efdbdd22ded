import fc from "fast-check";
import { expect, test } from "vitest";
import { canvasEvent, canvasGrade, canvasUser, envelope, mutated } from "../../testing/feed-samples";
import { FeedRefusal } from "../feed-refusal";
import { readEnvelope } from "./read-envelope";

const read = (...data) => readEnvelope(envelope(...data))[0];
const canvas = (kind, type, fields = {}) => ({
  id: `urn:instructure:canvas:${kind}:1`,
  type,
  extensions: { "com.instructure.canvas": fields },
});

test.each([
  ["Created", canvas("assignment", "AssignableDigitalResource"), "assignment created"],
  ["Modified", canvas("wikiPage", "Page"), "page updated"],
  ["Created", canvas("attachment", "Document"), "file created"],
  ["Created", canvas("discussion", "Thread"), "discussion created"],
  ["Created", canvas("discussion", "Thread", { is_announcement: true }), "announcement created"],
  ["Modified", canvas("course", "Document"), "syllabus updated"],
  ["Graded", canvas("submission", "Attempt"), "assignment graded"],
  ["NavigatedTo", canvas("wikiPage", "Page"), undefined],
])("%s becomes plain text: %j", (action, object, text) => {
  expect(read(canvasEvent(1, { action, object })).act?.action).toBe(text);
});

test("automatic marking credits nobody", () => {
  expect(read(canvasGrade(1, "21070000000000001", { membership: undefined })).doer).toBe("student");
  expect(read(canvasGrade(1, "21070000000000001")).act).toBeNull();
  expect(read(canvasGrade(1, "48", { membership: { roles: ["Learner"] } })).doer).toBe("student");
  expect(read(canvasGrade(1, "48", { actor: { id: "urn:marker", type: "SoftwareApplication" } })).doer).toBeNull();
});

test("a thinned event is filled in from the entities of its envelope, wherever they stand", () => {
  const thinned = canvasEvent(1, { actor: "https://example.org/users/9", object: "urn:quiz", membership: "urn:role" });
  expect(read(thinned).act).toEqual({ action: "activity created", teachersOnly: false });
  const entities = [
    { id: "urn:quiz", type: "Assessment" },
    { id: "urn:role", type: "Membership", roles: ["Instructor"] },
  ];
  expect(readEnvelope(envelope(entities[0], thinned, entities[1]))).toMatchObject([
    { act: { action: "quiz created", teachersOnly: true } },
  ]);
});

test("ids of 17 digits survive, and an event is known by its id alone", () => {
  fc.assert(
    fc.property(fc.bigInt(10n ** 16n, 10n ** 17n - 1n), fc.nat(3), (user, serial) => {
      const event = read(canvasEvent(serial, { actor: canvasUser(user) }));
      expect(event.doer.identities[0]).toEqual({ kind: "platform-id", value: String(user) });
      expect(event.id === read(canvasEvent(0)).id).toBe(serial === 0);
    }),
    { seed: 403 },
  );
});

test("any value in any place is read or refused, and never breaks the reader", () => {
  const whole = envelope(
    canvasGrade(1, "48", { actor: canvasUser("1", { user_login: "a", user_sis_id: "b" }) }),
    canvasUser("2"),
  );
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.nat(), fc.oneof(fc.jsonValue(), fc.string({ unit: "binary" })), (place, value) => {
      try {
        for (const { act } of readEnvelope(mutated(whole, place, value)))
          expect(act?.action ?? "").toMatch(/^[\p{L}\p{M}\p{N} ]{0,200}$/u);
        outcomes.add(200);
      } catch (error) {
        expect(error).toBeInstanceOf(FeedRefusal);
        outcomes.add(error.status);
      }
    }),
    { seed: 404, numRuns: 2000 },
  );
  expect([...outcomes].sort()).toEqual([200, 400, 422]);
});
