import { randomUUID } from "node:crypto";
import { RESOURCE_REVIEW } from "@teachline/domain/instruments";
import { expect, test } from "vitest";
import { evidenceInput, listEvidence } from "../teacher/list-evidence";
import { openCollege, ROSTER, SCORES_HEADER } from "../testing/open-college";
import { proofInput } from "./check-proof";
import { downloadFile } from "./download-file";
import { listSubmissions } from "./list-submissions";
import { passSubmission } from "./pass-submission";
import { readSubmission } from "./read-submission";
import { returnSubmission } from "./return-submission";
import { reviewSubmission } from "./review-submission";
import { submitProof } from "./submit-proof";
import { suggestKeywords } from "./suggest-keywords";
import { withdrawReview } from "./withdraw-review";
import { withdrawSubmission } from "./withdraw-submission";

const ANSWERS = { "claimed:slide-design": 5, "claimed:screencasting": "n/a", layout: 4, rights: 2, video: "n/a" };

async function submitted(by = "007") {
  const college = await openCollege({ roster: `${ROSTER}B1,Both,,Engineering,teacher;head;observer,\n` });
  const id = randomUUID();
  const call = async (service, staffId, more) => service(college.context, await college.as(staffId), { id, ...more });
  const proof = { id, kind: "courseware", title: "Zirconium", keywords: ["slide-design", "screencasting"] };
  const submit = (more) =>
    call(submitProof, by, proofInput.parse({ ...proof, file: new File(["a"], "a.pdf"), ...more }));
  await submit();
  return {
    college,
    id,
    call,
    submit,
    link: (url) => submit({ id: randomUUID(), kind: "link", url }),
    review: (staffId, more) =>
      call(reviewSubmission, staffId, {
        reviewId: randomUUID(),
        rubric: RESOURCE_REVIEW,
        answers: ANSWERS,
        comment: "Clear",
        ...more,
      }),
    standing: () =>
      college.rows("select source, target, value, rater from evidence where voided_at is null order by target"),
    told: async () =>
      (await college.rows("select staff_id from reminders join people on people.id = person_id order by 1")).map(
        (row) => row.staff_id,
      ),
  };
}

test("a review gives evidence for the rows that apply, once, and the teacher is told and reads it", async () => {
  const { college, id, call, review, standing, told } = await submitted();
  const reviewId = randomUUID();
  await review("H1", { reviewId });
  college.clock.today = "2026-11-21";
  await review("H1", { reviewId });
  await expect(review("H1", { reviewId, comment: "Changed" })).rejects.toThrow("already saved");
  expect(await standing()).toEqual([
    { source: "assessment", target: "copyright-and-licensing", value: 25, rater: "H1" },
    { source: "assessment", target: "slide-design", value: 87.5, rater: "H1" },
  ]);
  expect(await told()).toEqual(["007", "B1", "H1"]);
  expect((await call(readSubmission, "007")).review).toMatchObject({ answers: ANSWERS, comment: "Clear" });
  const { sittings } = await call(listEvidence, "007", evidenceInput.parse({ teacherId: await college.id("007") }));
  expect(sittings.map((sitting) => sitting.submissions)).toEqual([[{ id, title: "Zirconium" }]]);
  await expect(call(withdrawSubmission, "007")).rejects.toThrow("already been reviewed");
});

test("a review needs every claimed keyword answered and one rating, but no rubric", async () => {
  const { call, review } = await submitted();
  await expect(review("H1", { answers: { layout: 4 } })).rejects.toThrow("needs an answer");
  const none = { "claimed:slide-design": "n/a", "claimed:screencasting": "n/a" };
  await expect(review("H1", { answers: none })).rejects.toThrow("return the submission");
  await review("H1", { rubric: null, answers: { ...none, "claimed:screencasting": 3 } });
  expect((await call(readSubmission, "007")).review.rubric).toBeNull();
});

test("reviewers at once store one review", async () => {
  const { college, review } = await submitted();
  const outcomes = await Promise.allSettled(["H1", "A1", "B1", "H1"].map((staffId) => review(staffId)));
  expect(outcomes.map(({ reason }) => reason?.kind ?? "saved").sort()).toEqual([
    "conflict",
    "conflict",
    "conflict",
    "saved",
  ]);
  expect(await college.rows("select from records")).toHaveLength(1);
});

test("nobody reviews their own, or is passed it", async () => {
  const { college, call, review } = await submitted("B1");
  await expect(review("B1")).rejects.toMatchObject({ kind: "not-found" });
  for (const staffId of ["B1", "T2"]) {
    await expect(call(passSubmission, "H1", { observerId: await college.id(staffId) })).rejects.toThrow(
      "current observer",
    );
  }
  await review("H1");
});

test("an observer sees a submission only while it is passed to them", async () => {
  const { college, call } = await submitted();
  const queue = async (staffId) => (await call(listSubmissions, staffId, { list: "waiting", page: 1 })).total;
  expect(await Promise.all(["H1", "A1", "H2", "O1", "007", "T2"].map(queue))).toEqual([1, 1, 0, 0, 0, 0]);
  await call(passSubmission, "H1", { observerId: await college.id("O1") });
  expect([await queue("O1"), (await call(downloadFile, "O1")).name]).toEqual([1, "a.pdf"]);
  await call(passSubmission, "H1", { observerId: null });
  expect([await queue("O1"), await call(downloadFile, "O1")]).toEqual([0, null]);
});

test("only its reviewer withdraws a review, which voids it for good and reopens the submission", async () => {
  const { call, review, standing } = await submitted();
  const reviewId = randomUUID();
  await review("H1", { reviewId });
  await expect(call(withdrawReview, "A1", { reviewId })).rejects.toThrow("Only its reviewer");
  await call(withdrawReview, "H1", { reviewId });
  await expect(review("H1", { reviewId })).rejects.toMatchObject({ kind: "conflict" });
  expect(await standing()).toEqual([]);
  await review("H1");
  await call(withdrawReview, "H1", { reviewId });
  expect(await standing()).toHaveLength(2);
});

test("a returned submission gives no evidence, and can be submitted again", async () => {
  const { call, submit, review, standing } = await submitted();
  await expect(submit({ id: randomUUID() })).rejects.toThrow("counts once");
  for (const _ of [1, 2]) await call(returnSubmission, "H1", { reason: "It does not open" });
  await expect(review("A1")).rejects.toMatchObject({ kind: "conflict" });
  expect(await call(readSubmission, "007")).toMatchObject({ status: "returned", returnReason: "It does not open" });
  expect(await standing()).toEqual([]);
  await submit({ id: randomUUID() });
});

test("withdrawing erases the file and the words, and a late retry does not bring them back", async () => {
  const { college, call, submit } = await submitted();
  await call(withdrawSubmission, "007");
  await expect(submit()).rejects.toMatchObject({ kind: "conflict" });
  expect(await college.dump()).not.toMatch(/Zirconium|a\.pdf|^submission_files/m);
  await expect(call(readSubmission, "H1")).rejects.toMatchObject({ kind: "not-found" });
});

test("at most five wait, even when sent at once, and a retry is not a sixth", async () => {
  const { college, submit, link } = await submitted();
  await Promise.allSettled([1, 2, 3, 4, 5, 6].map((page) => link(`https://example.org/${page}`)));
  await submit();
  await expect(submit({ title: "Edited" })).rejects.toThrow("already saved");
  expect(await college.rows("select from submissions")).toHaveLength(5);
});

test("a link is http or https without a password, a file is not empty, and a certificate is not from the future", async () => {
  const { submit, link } = await submitted();
  for (const url of ["javascript:alert(1)", "data:text/html,x", "ftp://example.org", "example.org"]) {
    await expect(link(url)).rejects.toThrow("must begin with http");
  }
  await expect(link("https://me:secret@example.org")).rejects.toThrow("password");
  await expect(submit({ file: new File([], "a.pdf") })).rejects.toThrow("empty");
  await expect(submit({ kind: "certificate", issuer: "I", issuedOn: "2026-11-21" })).rejects.toThrow("future");
});

test("suggestions keep self-rated keywords, and leave out those rated by others or awaiting review", async () => {
  const { college, call, submit } = await submitted();
  const [first, second, third] = (await call(suggestKeywords, "007")).map(({ keyword }) => keyword);
  await college.import(
    "scores",
    `${SCORES_HEADER}007,2026-11-01,self,${first},4,1,5,\n007,2026-11-01,observation,${second},4,1,5,O1`,
  );
  await submit({ id: randomUUID(), kind: "link", url: "https://example.org", keywords: [third] });
  const after = await call(suggestKeywords, "007");
  expect(after.filter(({ keyword }) => [first, second, third].includes(keyword))).toEqual([
    { keyword: first, selfRated: true },
  ]);
});
