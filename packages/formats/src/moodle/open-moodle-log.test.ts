import fc from "fast-check";
import { expect, test } from "vitest";
import { moodleLog, moodleRows, TIME_FORMATS } from "../testing/moodle-logs";
import { wholeLog } from "../testing/read-logs";
import { OPTIONS, problemsOf, refusalOf } from "../testing/read-sample";
import { workbook } from "../testing/workbooks";
import { openMoodleLog } from "./open-moodle-log";

async function read(bytes, { latestYear = 2026, ...options } = {}) {
  const asked = [];
  const log = await openMoodleLog(bytes, { ...OPTIONS, ...options }, (order) => {
    asked.push(order);
    return { latestYear, order: order ?? "one-year" };
  });
  const parsed = await wholeLog(log);
  return { ...parsed, asked, ignored: log.ignored().map(({ reason, count }) => [reason.en, count]) };
}

const actionsOf = async (events, style?) => (await read(moodleLog(events, style))).rows.map(({ action }) => action);
const stamp = (ms) => new Date(ms).toISOString().slice(0, 19);

test("a log reads the same in every time format, language, order and kind of file, across New Year too", async () => {
  const minutes = fc.uniqueArray(fc.integer({ min: 0, max: 300 * 1440 }), { minLength: 1, maxLength: 12 });
  const style = fc.record({
    language: fc.constantFrom("en", "zh"),
    times: fc.constantFrom(...Object.keys(TIME_FORMATS)),
    course: fc.boolean(),
  });
  const start = fc.integer({ min: Date.parse("2023-01-01") / 60_000, max: Date.parse("2026-01-01") / 60_000 });
  await fc.assert(
    fc.asyncProperty(
      minutes,
      start,
      style,
      fc.boolean(),
      fc.boolean(),
      async (offsets, first, style, isRising, isXlsx) => {
        const times = [...offsets, -1440, -2880].map((offset) => stamp((first + offset) * 60_000)).sort();
        const latestYear = Number(times.at(-1).slice(0, 4));
        const events = (isRising ? times : times.toReversed()).map((at, on) => ({
          at,
          on,
          does: on % 2 ? "quiz" : "graded",
        }));
        const bytes = isXlsx ? workbook({ Logs: moodleRows(events, style) }) : moodleLog(events, style);
        const { rows, problems } = await read(bytes, { latestYear, dateOrder: "day-first" });
        expect(problems).toEqual([]);
        expect(rows.map(({ clock, action }) => [clock, action])).toEqual(
          events.map(({ at, does }) => [`${at}.000`, does === "quiz" ? "quiz created" : "assignment graded"]),
        );
        const plain = await read(moodleLog(events), { dateOrder: "day-first" });
        expect(rows.map(({ content }) => content)).toEqual(plain.rows.map(({ content }) => content));
      },
    ),
    { seed: 4, numRuns: 80 },
  );
});

test.each([
  [["2 Jan", "30 Dec"], "newest-first"],
  [["30 Dec", "2 Jan"], "oldest-first"],
  [["5 Mar", "20 Apr"], "oldest-first"],
  [["20 Nov", "5 Mar"], null],
  [["20 Nov", "5 Jun", "5 Mar"], "newest-first"],
  [["9 Mar", "5 Mar", "1 Mar", "8 Mar", "2 Mar"], null],
])("the rows %j show the order %s", async (days, order) => {
  expect((await read(moodleLog(days.map((day) => ({ time: `${day}, 09:00` }))))).asked).toEqual([order]);
});

test("a day above 12 in anyone's row settles the order, and without one the order is asked", async () => {
  const dayOf = async (...times) =>
    (await read(moodleLog(times.map((time, at) => ({ time, does: at ? "view" : "quiz" }))))).rows[0].day;
  expect(await dayOf("5/03/26, 09:00", "23/01/26, 09:00")).toBe("2026-03-05");
  expect(await dayOf("5/03/26, 09:00", "1/23/26, 09:00")).toBe("2026-05-03");
  expect(await refusalOf(dayOf("5/03/26, 09:00", "4/03/26, 09:00"))).toMatch(/more than one order/);
});

test("a time is read in the file's zone, and falls on the institution's day", async () => {
  const { rows } = await read(moodleLog([{ at: "2026-03-25 20:00:00" }]), { fileTimeZone: "Europe/London" });
  expect(rows[0]).toMatchObject({ time: new Date("2026-03-25T20:00Z"), day: "2026-03-26" });
});

test("a module's kind comes from its context, or from its description once it is deleted", async () => {
  const contexts = [{ context: "URL: Video: Arc" }, { context: "Other" }, { context: "Other", description: "" }];
  expect(await actionsOf(contexts)).toEqual(["url created", "quiz created", "course module created"]);
});

test("what a teacher did not do by hand is left out, each for its reason", async () => {
  const { rows, ignored } = await read(
    moodleLog([
      { name: "Site Admin as Teacher Two" },
      { name: "-", id: 0 },
      { does: "gradebook", id: -1 },
      { origin: "restore" },
      { does: "gradebook", id: 900, on: 900, name: "A Student", affected: "A Student" },
      { does: "view" },
      { does: "gradebook", on: 900, affected: "Teacher Two" },
    ]),
  );
  expect(rows).toMatchObject([{ row: 8, action: "user graded" }]);
  expect(ignored).toEqual([
    [expect.stringMatching(/logged in as/), 1],
    [expect.stringMatching(/By nobody/), 2],
    [expect.stringMatching(/restores/), 1],
    [expect.stringMatching(/automatically/), 1],
    [expect.stringMatching(/Views/), 1],
  ]);
});

test("an event that is not known is kept for the rules, unless it is a learner's in any language", async () => {
  const events = [{ does: "plugin" }, { does: "submitted" }];
  expect(await actionsOf(events)).toEqual(["board: column added"]);
  expect(await actionsOf(events, { language: "zh" })).toEqual(["看板: 添加栏目"]);
});

test("a bad time makes a bad row of a teacher's event, and never of what a student may have done", async () => {
  const parsed = await read(
    moodleLog([{ time: "soon" }, { time: "soon", does: "post" }, { time: "soon", does: "view" }]),
  );
  expect(problemsOf(parsed)).toEqual([expect.stringMatching(/^2: Time "soon" is not a real date/)]);
});
