import fc from "fast-check";
import { expect, test } from "vitest";
import { account, mutated, statement, TIME, uuid, voiding } from "../../testing/feed-samples";
import { FeedRefusal } from "../feed-refusal";
import { MOODLE_INFO } from "./moodle-events";
import { readStatements } from "./read-statements";
import { VOIDED } from "./statement";

const read = (one) => readStatements(one)[0];
const moodle = (event_name, more = {}) => ({ extensions: { [MOODLE_INFO]: { event_name } }, ...more });
const group = (...names) => ({ objectType: "Group", member: names.map(account) });
const nested = (levels) => (levels === 0 ? 1 : [nested(levels - 1)]);

const FULL = statement({
  id: uuid(1),
  result: { score: { raw: 3, min: 0, max: 5 }, duration: "PT1M2.5S", extensions: { "urn:x": { b: null, a: [1] } } },
  context: moodle("\\mod_assign\\event\\submission_graded", {
    instructor: { name: "A", mbox: "mailto:a@example.org" },
    team: group("1", "2"),
    registration: uuid(2),
    language: "zh-Hans-CN",
    contextActivities: { parent: { id: "urn:course" } },
  }),
});

test.each([
  [{ actor: undefined }, "actor is missing"],
  [{ id: "17" }, "id must be a UUID"],
  [{ Verb: {} }, "Verb is not a property"],
  [{ result: null }, "result must be an object"],
  [{ verb: { id: "created" } }, "verb.id must be an IRI"],
  [{ verb: { id: "urn:v", display: { "not a tag": "x" } } }, "must be a language tag"],
  [{ actor: { name: "Only a name" } }, "actor needs exactly one"],
  [{ actor: { ...account("1"), mbox: "mailto:a@example.org" } }, "actor needs exactly one"],
  [{ actor: { mbox: "a@example.org" } }, "actor.mbox must be mailto:"],
  [{ actor: account(7) }, "actor.account.name must be text"],
  [{ actor: { objectType: "Group" } }, "needs an identifier or members"],
  [{ actor: { objectType: "agent" } }, "objectType must be Agent or Group"],
  [{ result: { score: { raw: "3" } } }, "raw must be a number"],
  [{ result: { score: { raw: 6, max: 5 } } }, "min, raw and max"],
  [{ result: { score: { scaled: 1.1 } } }, "between -1 and 1"],
  [{ result: { duration: "90 seconds" } }, "ISO 8601 duration"],
  [{ timestamp: "05/03/2026" }, "timestamp must be an ISO 8601 time"],
  [{ timestamp: "2026-13-05T00:00:00Z" }, "timestamp must be an ISO 8601 time"],
  [{ version: "2.0.0" }, "version must be 1.0"],
  [{ verb: { id: VOIDED } }, "must be a StatementRef"],
  [{ object: { objectType: "SubStatement", ...statement({ id: uuid(1) }) } }, "object.id is not a property"],
  [{ object: group("1"), context: { platform: "Moodle" } }, "only about an activity"],
  [{ context: { extensions: { "urn:x": nested(33) } } }, "no more than 32 levels"],
])("a malformed statement is refused by its place and its fault: %j", (change, cause) => {
  const batch = JSON.parse(JSON.stringify([statement(), statement(change)]));
  expect(() => readStatements(batch)).toThrow(
    expect.objectContaining({ status: 400, message: expect.stringContaining(cause) }),
  );
  expect(() => readStatements(batch)).toThrow(/^Statement 2/);
});

test("the instructor is credited with a grade, but not with a student's reading of it", () => {
  const student = { actor: account("S1"), verb: { id: "http://adlnet.gov/expapi/verbs/scored" } };
  const credit = (more) => {
    const { doer, act } = read(statement({ ...student, ...more }));
    return [doer.identities[0].value, act?.action];
  };
  const instructor = account("T1");
  expect(credit({ context: moodle("\\mod_assign\\event\\submission_graded", { instructor }) })).toEqual([
    "T1",
    "assignment graded",
  ]);
  expect(credit({ context: { instructor } })).toEqual(["T1", "quiz graded"]);
  expect(credit({ context: moodle("\\mod_assign\\event\\submission_graded") })).toEqual(["S1", undefined]);
  expect(credit({ context: { instructor: account("S1") } })).toEqual(["S1", undefined]);
  expect(credit({ context: { instructor }, verb: { id: "http://id.tincanapi.com/verb/viewed" } })).toEqual([
    "S1",
    undefined,
  ]);
});

test("statements match when they differ only as the specification allows", () => {
  const same = {
    ...FULL,
    id: FULL.id.toUpperCase(),
    timestamp: "2026-03-05T17:30:00+08:00",
    stored: TIME,
    version: "1.0.3",
    verb: { ...FULL.verb, display: { en: "made" } },
    object: { objectType: "Activity", id: FULL.object.id },
    result: { ...FULL.result, extensions: { "urn:x": { a: [1], b: null } } },
    context: {
      ...FULL.context,
      instructor: { objectType: "Agent", mbox: "mailto:a@EXAMPLE.org", name: "A" },
      team: group("2", "1"),
      contextActivities: { parent: [{ id: "urn:course" }] },
    },
  };
  expect(read(same).fingerprint).toBe(read(FULL).fingerprint);
  const others = [
    { timestamp: "2026-03-05T09:30:01Z" },
    { actor: account("7") },
    { result: { ...FULL.result, duration: "PT62.5S" } },
    { context: { ...FULL.context, registration: uuid(3) } },
  ];
  for (const other of others) expect(read({ ...FULL, ...other }).fingerprint).not.toBe(read(FULL).fingerprint);
});

test("the id of a statement that has none never changes, as stored events are known by it", () => {
  expect(read(statement()).id).toBe("bd9d1a85-5a4c-45d4-8b3a-ceebd6f7c45b");
  expect(read(voiding(uuid(9).toUpperCase())).voids).toBe(uuid(9));
});

test("without ids, events are told apart by content, whatever their batch, order of keys or registration", () => {
  const reversed = (value) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(
          Object.entries(value)
            .reverse()
            .map(([name, inner]) => [name, reversed(inner)]),
        )
      : value;
  const events = fc.array(fc.record({ user: fc.string({ maxLength: 2 }), second: fc.nat(3), extra: fc.nat(1) }));
  fc.assert(
    fc.property(events, fc.uuid(), (all, registration) => {
      const sent = all.map(({ user, second, extra }) =>
        statement({
          actor: account(user),
          timestamp: `2026-03-05T09:30:0${second}Z`,
          context: { extensions: { "urn:x": { extra, b: 1 } } },
        }),
      );
      const ids = readStatements(sent).map(({ id }) => id);
      expect(new Set(ids).size).toBe(new Set(all.map((one) => JSON.stringify(one))).size);
      expect(sent.map((one) => read(reversed({ ...one, context: { ...one.context, registration } })).id)).toEqual(ids);
    }),
    { seed: 401 },
  );
});

test("any value in any place is read or refused, and never breaks the reader", () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.nat(), fc.oneof(fc.jsonValue(), fc.string({ unit: "binary" })), (place, value) => {
      try {
        expect(read(mutated(FULL, place, value)).fingerprint).toMatch(/^[\da-f-]{36}$/);
        outcomes.add("read");
      } catch (error) {
        expect(error).toBeInstanceOf(FeedRefusal);
        outcomes.add("refused");
      }
    }),
    { seed: 402, numRuns: 2000 },
  );
  expect(outcomes.size).toBe(2);
});
