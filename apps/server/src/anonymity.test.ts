import { randomUUID } from "node:crypto";
import { graded, openFeedback } from "@teachline/services/testing/open-feedback";
import { expect, test, vi } from "vitest";
import { serveCollege } from "./testing/serve-college";

async function open(options) {
  const college = await serveCollege();
  await college.teach("007", "Welding", "W1", 8);
  await college.teach("T2", "Drawing", "W1", 8);
  const feedback = await openFeedback(college, options);
  const forms = await college.rows("select id, link_key as link from student_forms order by course desc");
  async function post(action, body, init) {
    const response = await fetch(`${college.origin}/s/api/${action}`, {
      method: "POST",
      body: JSON.stringify(body),
      ...init,
    });
    return { status: response.status, cookie: response.headers.get("set-cookie"), ...(await response.json()) };
  }
  const send = (key, taskId, answers, submissionId = randomUUID()) =>
    post("answer", { key, taskId, answers, submissionId });
  const stored = async () =>
    (await college.rows("select answers from ballot_boxes")).flatMap(({ answers }) => answers.split("\n"));
  return { college, ...feedback, codes: feedback.codes.W1, forms, post, send, stored };
}

test("fifty simultaneous submissions with one code store one response", async () => {
  const { codes, forms, send, stored } = await open();
  const replies = await Promise.all(
    Array.from({ length: 50 }, (_, index) => send(codes[0], forms[0].id, graded(index % 5))),
  );
  expect(replies.map(({ outcome }) => outcome).sort()).toEqual([...Array(49).fill("repeated"), "stored"]);
  expect(await stored()).toHaveLength(1);
});

test.each(["code", "link"])("a retry after a time-out stores one response, with a %s", async (kind) => {
  const { college, codes, forms, post, stored } = await open({ openLinks: true });
  const key = kind === "code" ? codes[0] : forms[0].link;
  const answer = { key, taskId: forms[0].id, answers: graded(3), submissionId: randomUUID() };
  // The first try is held in the database until its sender has given up.
  await college.context.db.transaction(async (tx) => {
    await tx.execute("select from student_forms for update");
    const giveUp = new AbortController();
    const first = post("answer", answer, { signal: giveUp.signal });
    await expect
      .poll(() =>
        college.rows("select from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()"),
      )
      .toHaveLength(1);
    giveUp.abort();
    await expect(first).rejects.toThrow();
  });
  expect(await post("answer", answer)).toMatchObject({ status: 200, outcome: "repeated" });
  expect(await stored()).toHaveLength(1);
});

test("a closed form refuses, and says so", async () => {
  const { codes, forms, send, post, close } = await open({ openLinks: true });
  await close();
  for (const key of [codes[0], forms[0].link]) {
    for (const reply of [await post("open", { key }), await send(key, forms[0].id, graded(3))]) {
      expect(reply).toMatchObject({
        status: 409,
        error: { en: expect.stringMatching("has closed"), zh: expect.stringMatching("已结束") },
      });
    }
  }
});

test("a malformed or oversized request is refused", async () => {
  const { post } = await open();
  expect((await post("answer", { key: 1 })).status).toBe(400);
  expect((await post("open", {}, { body: "{" })).status).toBe(400);
  expect((await post("open", { key: "x".repeat(300_000) })).status).toBe(413);
});

const STUDENTS = [0, 1, 2, 3, 4, 5];
const answersOf = (form, person) => graded((person + form) % 5, { helped: `Remark ${form}-${person}` });

/** Every row that answering added or changed, with all that PostgreSQL lets a reader see of it but its table's name. */
async function changedRows(college, before) {
  return (await college.dump({ system: true })).split("\n").filter((line) => !before.includes(line));
}

test("while open, the database is the same whichever code gave which answers, and in whatever order", async () => {
  const { college, codes, forms, send } = await open();
  const before = (await college.dump({ system: true })).split("\n");
  const logged = [vi.spyOn(console, "error"), vi.spyOn(console, "log")];
  const submissions = [];
  async function run(order, personOf) {
    await college.rows("delete from ballot_boxes; update student_forms set verified = 0");
    for (const seat of order) {
      for (const [form, { id }] of forms.entries()) {
        submissions.push(randomUUID());
        const reply = await send(codes[seat], id, answersOf(form, personOf(seat, form)), submissions.at(-1));
        expect(reply).toMatchObject({ outcome: "stored", cookie: null });
      }
    }
    return college.dump();
  }
  const plain = await run(STUDENTS, (seat) => seat);
  // Other students now give these answers, and no two forms' answers come from the same student as before.
  expect(await run([3, 0, 5, 1, 4, 2], (seat, form) => (seat + 2 + form) % 6)).toBe(plain);

  // A transaction id and a place in the table belong to a row, and the only rows are a box and a count for each form.
  const changed = await changedRows(college, before);
  expect(changed.map((line) => line.split(" ")[0])).toEqual([
    "ballot_boxes",
    "ballot_boxes",
    "student_forms",
    "student_forms",
  ]);
  for (const line of changed.slice(0, 2)) expect(line.match(/Remark/g)).toHaveLength(6);
  for (const secret of [...codes, ...submissions, "127.0.0.1"]) expect(plain).not.toContain(secret);
  const marks = await college.rows("select encode(spent, 'hex') as marks from ballot_boxes");
  expect(new Set(marks.flatMap((box) => box.marks.match(/.{16}/g))).size).toBe(12);
  expect(logged.flatMap((spy) => spy.mock.calls)).toEqual([]);
});

test("closing drops the marks and rewrites all answers in one transaction, with comments apart from ratings", async () => {
  const { college, codes, forms, send, close } = await open();
  for (const seat of STUDENTS)
    for (const [form, { id }] of forms.entries()) await send(codes[seat], id, answersOf(form, seat));
  const before = (await college.dump({ system: true })).split("\n");
  await close();
  expect(await college.rows("select from ballot_boxes union all select from sealed_ballots")).toEqual([]);
  const changed = await changedRows(college, before);
  expect(new Set(changed.map((line) => /xmin=(\d+)/.exec(line)[1])).size).toBe(1);
  expect(new Set(changed.filter((line) => line.includes("Remark")).map((line) => line.split(" ")[0]))).toEqual(
    new Set(["feedback_comments"]),
  );
  // One chance in 479 million that a shuffle leaves the twelve as they were.
  const onDisk = (await college.rows("select text from feedback_comments order by ctid")).map(({ text }) => text);
  expect(onDisk).toHaveLength(12);
  expect(onDisk).not.toEqual(forms.flatMap((_, form) => STUDENTS.map((seat) => `Remark ${form}-${seat}`)));
  for (const { answers } of await college.rows("select answers from feedback_answers")) {
    const grades = answers.map((one) => one.preparation);
    expect(grades).toEqual(grades.toSorted());
  }
});
