import { randomUUID } from "node:crypto";
import { instruments } from "@teachline/db/schema/instruments";
import { CAMPUS_LIFE } from "@teachline/domain/instruments";
import { spellKey } from "@teachline/domain/student-protocol";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { openCollege, SECRET } from "../testing/open-college";
import { graded, openFeedback } from "../testing/open-feedback";
import { SHORT_FORM } from "../testing/publish-feedback";
import { closeCampaign } from "./close-campaign";
import { issueCodes } from "./issue-codes";

async function open(
  options,
  pairs = [
    ["007", "Welding", "W1", 30],
    ["T2", "Drawing", "W1", 30],
    ["T4", "Painting", "P1", 30],
  ],
) {
  const college = await openCollege();
  for (const pair of pairs) await college.teach(...pair);
  const feedback = await openFeedback(college, options);
  const forms = await college.rows("select id, link_key as link from student_forms order by course");
  const counts = () => college.rows("select verified, unverified from student_forms order by course");
  const results = () =>
    college.rows(
      "select course, classes, counted, responses, unverified from feedback_results order by course, counted",
    );
  const evidence = () =>
    college.rows("select distinct staff_id, value from evidence join people on people.id = teacher_id order by 1, 2");
  return { college, ...feedback, forms, counts, results, evidence };
}
const many = (count, answers) => Array(count).fill(answers);

test("one code opens each of its class's forms once, however it is typed, and no other class's", async () => {
  const { codes, tasks, send, forms, counts } = await open();
  const [code] = codes.W1;
  const [drawing, painting] = forms;
  expect(
    (await tasks(` ${spellKey(code).toLowerCase()} `)).map(({ subject, teacher, answered }) => [
      subject,
      teacher,
      answered,
    ]),
  ).toEqual([
    ["Drawing", "Teacher Two", false],
    ["Welding", "Teacher Seven", false],
  ]);
  expect(await send(code, drawing.id, graded(3))).toEqual({ outcome: "stored" });
  expect(await send(code, drawing.id, graded(0))).toEqual({ outcome: "repeated" });
  expect((await tasks(code)).map(({ answered }) => answered)).toEqual([true, false]);
  await expect(send(code, painting.id, graded(3))).rejects.toMatchObject({ kind: "not-found" });
  await expect(send(drawing.link, drawing.id, graded(3))).rejects.toMatchObject({ kind: "not-found" });
  await expect(tasks(drawing.link)).rejects.toMatchObject({ kind: "not-found" });
  expect((await counts()).map(({ verified }) => verified)).toEqual([1, 0, 0]);
});

test("a refused answer spends no code, and does not hold up those sent with it", async () => {
  const { codes, send, forms } = await open();
  const sent = [graded(2), graded(5), { nonsense: 1 }, graded(4, { helped: "a\0b\ud800" })];
  const outcomes = await Promise.allSettled(sent.map((answers, seat) => send(codes.W1[seat], forms[0].id, answers)));
  expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "rejected", "fulfilled"]);
  expect(await send(codes.W1[1], forms[0].id, graded(4))).toEqual({ outcome: "stored" });
});

test("codes are the same each time they are asked for, and only for those over the whole campaign", async () => {
  const { college, campaignId, codes } = await open();
  const ask = async (staffId, secret = SECRET) =>
    issueCodes(college.context, await college.as(staffId), { campaignId }, secret);
  expect((await ask("A1")).map((one) => one.codes)).toEqual([codes.P1, codes.W1]);
  expect(new Set([...codes.P1, ...codes.W1]).size).toBe(60);
  for (const staffId of ["H1", "007"]) await expect(ask(staffId)).rejects.toMatchObject({ kind: "forbidden" });
  await expect(ask("A1", "another secret")).rejects.toThrow(/secret has changed/);
});

test("a form takes answers only between its dates, in the institution's time zone", async () => {
  const { college, codes, send, forms } = await open({ opensOn: "2026-11-21", closesOn: "2026-11-22" });
  const answer = (seat) => send(codes.W1[seat], forms[0].id, graded(3));
  await expect(answer(0)).rejects.toThrow("opens on 2026-11-21");
  college.clock.today = "2026-11-22";
  expect(await answer(0)).toEqual({ outcome: "stored" });
  await college.rows("update settings set time_zone = 'Pacific/Kiritimati'");
  await expect(answer(1)).rejects.toThrow("has closed");
});

test("answers that race the closing are either in the result or refused", async () => {
  const { codes, send, forms, close, results } = await open({}, [["007", "Welding", "W1", 300]]);
  const answer = (code) =>
    send(code, forms[0].id, graded(3)).then(
      () => 1,
      ({ message }) => (message.includes("has closed") ? 0 : Number.NaN),
    );
  await Promise.all(codes.W1.slice(0, 10).map(answer));
  const closing = close();
  let stored = 10;
  for (const code of codes.W1.slice(10)) stored += await answer(code);
  await closing;
  await close();
  expect(stored).toBeLessThan(300);
  expect(await results()).toMatchObject([{ responses: stored }]);
});

test("a hall's answers all come out of their sealed boxes, and become the teacher's evidence", async () => {
  const { college, answer, close, results, evidence } = await open({}, [["007", "Welding", "W1", 450]]);
  await answer("W1", [...many(225, graded(4)), ...many(225, graded(2))]);
  expect((await college.rows("select from sealed_ballots")).length).toBe(3);
  await close();
  expect(await results()).toEqual([
    { course: "Welding", classes: ["W1"], counted: true, responses: 450, unverified: 0 },
  ]);
  expect(await evidence()).toEqual([{ staff_id: "007", value: 75 }]);
});

test("a teacher's small classes pool, and count towards no one course", async () => {
  const pairs = [
    ["007", "Welding", "W1", 3],
    ["007", "Cutting", "W2", 2],
    ["007", "Brazing", "W3", 9],
    ["T2", "Drawing", "W1", 3],
  ];
  const { answer, close, results, evidence } = await open({}, pairs);
  await answer("W1", many(3, graded(4)));
  await answer("W2", many(2, graded(4)));
  await answer("W3", many(6, graded(1)));
  await close();
  expect(await results()).toMatchObject([
    { course: "Brazing", classes: ["W3"], responses: 6 },
    { course: null, classes: ["W1", "W2"], responses: 5 },
  ]);
  expect(await evidence()).toEqual([
    { staff_id: "007", value: 25 },
    { staff_id: "007", value: 100 },
  ]);
});

test.each([
  [
    false,
    [
      { counted: false, responses: 5, unverified: 5 },
      { counted: true, responses: 5, unverified: 0 },
    ],
    100,
  ],
  [true, [{ counted: true, responses: 10, unverified: 5 }], 50],
])(
  "answers without a code are evidence only if the campaign trusts them: %s",
  async (trustsUnverified, expected, value) => {
    const { answer, send, forms, close, results, evidence } = await open({ openLinks: true, trustsUnverified }, [
      ["007", "Welding", "W1", 30],
    ]);
    await answer("W1", many(5, graded(4)));
    for (const id of many(5).map(() => randomUUID())) await send(forms[0].link, forms[0].id, graded(0), id);
    await close();
    expect(await results()).toMatchObject(expected);
    expect(await evidence()).toEqual([{ staff_id: "007", value }]);
  },
);

test("every class's codes open the form about a unit, which is nobody's evidence", async () => {
  const { answer, close, results, evidence } = await open({ audience: "students", instrument: CAMPUS_LIFE });
  for (const className of ["W1", "P1"]) await answer(className, many(3, graded(3, {}, CAMPUS_LIFE)));
  await close();
  expect(await results()).toMatchObject([{ course: null, responses: 6 }]);
  expect(await evidence()).toEqual([]);
});

test("a head cannot close a campaign that is wider than their unit", async () => {
  const { college, campaignId } = await open();
  await expect(closeCampaign(college.context, await college.as("H1"), { campaignId })).rejects.toMatchObject({
    kind: "forbidden",
  });
  await closeCampaign(college.context, OPERATOR, { campaignId });
  expect(await college.rows("select from campaigns where closed_at is not null")).toHaveLength(1);
});

test("a comment loses its question if skip logic put that to fewer than five students", async () => {
  const college = await openCollege();
  const why = { id: "why", type: "text", text: { en: "Why so low?" }, showIf: { item: "clear", anyOf: [0] } };
  const instrument = { ...SHORT_FORM, sections: [...SHORT_FORM.sections, { id: "low", title: {}, items: [why] }] };
  const stored = { ...instrument, form: JSON.stringify(instrument), publishedAt: college.context.now() };
  await college.context.db.insert(instruments).values(stored);
  for (const className of ["W1", "W2"]) await college.teach("007", "Welding", className, 5);
  const { answer, close } = await openFeedback(college, { instrument });
  await answer("W1", [{ clear: 0, why: "Alone", say: "Asked of all" }, ...many(4, { clear: 4 })]);
  await answer("W2", [{ clear: 0, why: "One of five" }, ...many(4, { clear: 0 })]);
  await close();
  expect(await college.rows("select text, item_id from feedback_comments order by text")).toEqual([
    { text: "Alone", item_id: "" },
    { text: "Asked of all", item_id: "say" },
    { text: "One of five", item_id: "why" },
  ]);
});

test("closing leads a teacher to their own report, and not to that of a unit that they head", async () => {
  const { college, campaignId, answer, close } = await open({}, [["007", "Welding", "W1", 5]]);
  await answer("W1", many(5, graded(3)));
  await close();
  expect(await college.rows("select path from reminders")).toEqual([
    { path: `/feedback?campaign=${campaignId}&teacher=${await college.id("007")}` },
  ]);
});
