import { appRouter } from "@teachline/api/router";
import { graded, openFeedback } from "@teachline/services/testing/open-feedback";
import { expect, test } from "vitest";
import { serveCollege } from "./testing/serve-college";

const READS = Object.entries(appRouter._def.procedures)
  .map(([path, { _def }]) => ({ path, type: _def.type }))
  .filter(({ path, type }) => type === "query" || path.startsWith("export."));

/** Everything that the teacher, their head and an administrator can read or hear, once `count` students have said this. */
async function seenAfter(count, grade, { close }) {
  const college = await serveCollege();
  await college.teach("007", "Welding", "W1");
  await college.teach("T2", "Drawing", "D1");
  const feedback = await openFeedback(college);
  const about = {
    campaignId: feedback.campaignId,
    teacherId: await college.id("007"),
    unitId: await college.unit("Engineering"),
    term: "2026-07-01",
    status: "waiting",
  };
  const visitors = await Promise.all(["007", "H1", "A1"].map(college.signIn));
  await visitors[2].mutation("moderation.appoint", { personId: await college.id("H1"), unitId: about.unitId });
  const listener = await visitors[1].socket();
  const messages = [];
  listener.socket.onAny((...message) => messages.push(message.join(" ")));
  for (const room of [`campaign:${about.campaignId}`, `unit:${about.unitId}`, `teacher:${about.teacherId}`])
    await listener.join(room);

  // A colleague's class gives totals from which the small one might be had by subtraction.
  await feedback.answer("D1", Array(9).fill(graded(2)));
  await feedback.answer(
    "W1",
    Array(count).fill(graded(grade, { helped: `Remark ${grade}`, year: grade ? "first" : "second" })),
  );
  if (close) await feedback.close();
  await college.catchUp();
  await expect.poll(() => messages).toContain(`changed campaign:${about.campaignId}`);
  expect(messages.filter((message) => !/^changed \w+:\d+$/.test(message))).toEqual([]);

  const seen = {};
  for (const { path, type } of READS) {
    const { teacherId, ...aboutUnit } = about;
    const { unitId, ...aboutTeacher } = about;
    const kinds = path === "feedbackReport.rollUp" ? ["units", "teachers", "courses"] : [];
    const inputs = [aboutTeacher, aboutUnit].flatMap((input) => [input, ...kinds.map((kind) => ({ ...input, kind }))]);
    const replies = [];
    // One at a time, as some reads create rows, whose ids would depend on a race.
    for (const visitor of visitors) {
      for (const input of inputs) replies.push(await visitor[type](path, input).catch(({ code }) => code));
    }
    // Less the times and random ids, which differ between any two installations.
    seen[path] = JSON.stringify(replies).replace(
      /\d{4}-\d\d-\d\d[T ][\d:.+Z]+|[\da-f-]{36}|"receivedAtMs":\d+|127\.0\.0\.1:\d+/g,
      "",
    );
  }
  return seen;
}

async function whatDiffers(count, options) {
  const [low, high] = [await seenAfter(count, 0, options), await seenAfter(count, 4, options)];
  return Object.keys(low).filter((path) => low[path] !== high[path]);
}

test("whatever four students answer, nothing that anyone can read is different", async () => {
  expect(await whatDiffers(4, { close: true })).toEqual([]);
});

test("nor is it while the form is open, however many have answered", async () => {
  expect(await whatDiffers(12, { close: false })).toEqual([]);
});

test("the answers of five show in reports, comments, evidence and scores", async () => {
  expect(await whatDiffers(5, { close: true })).toEqual(
    expect.arrayContaining([
      ...["feedbackReport.read", "feedbackReport.rollUp", "moderation.comments", "teacher.levels", "teacher.evidence"],
      ...["cohort.overview", "export.scores", "export.evidence"],
    ]),
  );
});
