import { itemsOf } from "@teachline/domain/form/form";
import { COURSE_FEEDBACK, SELF_ASSESSMENT } from "@teachline/domain/instruments";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { closeCampaign } from "../feedback/close-campaign";
import { issueCodes } from "../feedback/issue-codes";
import { submitFeedback } from "../feedback/submit-feedback";
import { openCampaigns } from "../testing/open-campaigns";
import { SECRET } from "../testing/open-college";
import { closeDueCampaigns } from "./close-due-campaigns";
import { listCampaigns } from "./list-campaigns";
import { listOwnOpenForms } from "./list-forms";
import { deleteCampaign, editCampaign, extendCampaign } from "./manage-campaign";
import { previewCampaign } from "./preview-campaign";

const DATES = { title: "Renamed", opensOn: "2026-11-20", closesOn: "2026-12-05" };

test("a campaign makes the forms that its preview counted, for its own unit and term", async () => {
  const college = await openCampaigns();
  const plan = { audience: "classes", unitId: await college.unit("Engineering"), term: "2026-11-20" };
  const preview = async () => previewCampaign(college.context, await college.as("H1"), plan);
  expect(await preview()).toMatchObject({ forms: 3, teachers: 3, classes: 2, students: 50, overlapping: [] });
  const id = await college.create("classes", plan, "H1");
  expect(await college.forms(id)).toMatchObject([
    { name: "Teacher Seven", className: "W1", expected: 30, linkKey: null },
    { name: "Teacher Three", className: "R1", expected: 20 },
    { name: "Teacher Two", className: "W1", expected: 28 },
  ]);
  expect(await college.rows("select name, size from campaign_classes order by name")).toEqual([
    { name: "R1", size: 20 },
    { name: "W1", size: 30 },
  ]);
  expect((await preview()).overlapping).toEqual(["Autumn"]);
});

test("a form about a unit asks each class once, and without classes works by its open link", async () => {
  const college = await openCampaigns();
  expect(await college.forms(await college.create("students"))).toMatchObject([{ name: "Institution", expected: 60 }]);
  const id = await college.create("students", { term: "2027-01-01" });
  expect(await college.forms(id)).toMatchObject([{ expected: 0, linkKey: expect.stringMatching(/^\w{10}$/) }]);
  expect((await college.read(id)).totals.rate).toBeNull();
});

test("a campaign that could not work is refused with the reason, and leaves nothing", async () => {
  const college = await openCampaigns();
  await expect(college.create("classes", { term: "2027-01-01" })).rejects.toThrow(/teaching table/);
  await expect(college.create("students", { term: "2027-01-01", openLinks: false })).rejects.toThrow(/teaching table/);
  await expect(college.create("classes", { instrument: SELF_ASSESSMENT })).rejects.toThrow(/student feedback form/);
  await expect(college.create("teachers", { instrument: COURSE_FEEDBACK })).rejects.toThrow(/self-assessment form/);
  await expect(college.create("classes", { closesOn: "2026-11-19" })).rejects.toThrow(/before the first/);
  await expect(college.create("classes", { opensOn: "2026-11-01", closesOn: "2026-11-19" })).rejects.toThrow(/passed/);
  await expect(college.create("classes", {}, "H1")).rejects.toThrow(/no such unit/);
  await college.rows("update instruments set retired = true");
  await expect(college.create("classes")).rejects.toThrow(/retired/);
  expect(await college.rows("select from campaigns")).toEqual([]);
});

test("a head follows only their part of a wider campaign, and cannot change it", async () => {
  const college = await openCampaigns();
  const campaignId = await college.create("classes");
  await college.create("students");
  await college.rows("update student_forms set verified = 5");
  const head = await college.as("H2");
  expect((await college.read(campaignId)).totals).toMatchObject({ forms: 4, expected: 88, answered: 20, behind: 3 });
  expect(await college.read(campaignId, "H2")).toMatchObject({
    managed: false,
    totals: { forms: 1, expected: 10, answered: 5, rate: 0.5 },
    units: [{ name: "Arts" }],
  });
  expect(await college.forms(campaignId, {}, "H2")).toMatchObject([{ staffId: "T4" }]);
  expect((await listCampaigns(college.context, head, { page: 1 })).rows).toMatchObject([{ expected: 10 }]);
  await expect(editCampaign(college.context, head, { campaignId, ...DATES })).rejects.toThrow(/beyond your units/);
  await expect(deleteCampaign(college.context, head, { campaignId })).rejects.toThrow(/beyond your units/);
});

test("forms are found by teacher, course, class, unit or a low rate", async () => {
  const college = await openCampaigns();
  const id = await college.create("classes");
  await college.rows("update student_forms set verified = 14");
  const found = async (filter) => (await college.forms(id, filter)).map((form) => form.staffId);
  expect(await found({ search: "seven" })).toEqual(["007"]);
  expect(await found({ search: "robots" })).toEqual(["T3"]);
  expect(await found({ search: "w1" })).toEqual(["007", "T2"]);
  expect(await found({ search: "%" })).toEqual([]);
  expect(await found({ unitId: await college.unit("Arts") })).toEqual(["T4"]);
  expect(await found({ behind: true })).toEqual(["007"]);
});

test("answers without a code raise the rate only where they are trusted, and no form counts for more than its class", async () => {
  const college = await openCampaigns();
  const wary = await college.create("classes", { openLinks: true });
  const trusting = await college.create("classes", { openLinks: true, trustsUnverified: true });
  await college.rows("update student_forms set verified = 2, unverified = 50 where course = 'Drawing'");
  expect((await college.read(wary)).totals).toMatchObject({ answered: 2, unverified: 50, rate: 2 / 88 });
  expect((await college.read(trusting)).totals).toMatchObject({ answered: 52, unverified: 50, rate: 10 / 88 });
});

test("rows added to the teaching table are brought in once, and earlier codes and links stay as they were", async () => {
  const college = await openCampaigns();
  const { context } = college;
  const campaignId = await college.create("classes", { openLinks: true });
  const codes = async () => (await issueCodes(context, OPERATOR, { campaignId }, SECRET)).flatMap((one) => one.codes);
  const links = async () => (await college.forms(campaignId)).map((form) => form.linkKey);
  const before = { codes: await codes(), links: await links() };
  await college.teach("T4", "Colour", "A2", 7);
  await college.rows(
    "update teaching set class_size = case course when 'Robots' then 25 else 3 end where class <> 'A2'",
  );
  expect(await extendCampaign(context, OPERATOR, { campaignId })).toEqual({ classes: 2, forms: 1 });
  expect(await extendCampaign(context, OPERATOR, { campaignId })).toEqual({ classes: 0, forms: 0 });
  expect((await college.read(campaignId)).totals.expected).toBe(88 + 7 + 5);
  expect(await codes()).toHaveLength(60 + 7 + 5);
  expect(await codes()).toEqual(expect.arrayContaining(before.codes));
  expect(await links()).toEqual(expect.arrayContaining(before.links));
});

test("a campaign can be deleted until someone answers, and its first day moved until then", async () => {
  const college = await openCampaigns();
  const { context } = college;
  const [unused, campaignId] = [await college.create("classes"), await college.create("teachers")];
  await college.assess("007");
  await deleteCampaign(context, OPERATOR, { campaignId: unused });
  expect(await college.rows("select from student_forms")).toEqual([]);
  await expect(deleteCampaign(context, OPERATOR, { campaignId })).rejects.toThrow(/has answers/);
  await expect(editCampaign(context, OPERATOR, { campaignId, ...DATES, opensOn: "2026-11-25" })).rejects.toThrow(
    /first day cannot change/,
  );
  await editCampaign(context, OPERATOR, { campaignId, ...DATES });
  expect(await college.read(campaignId)).toMatchObject(DATES);
});

test("it closes when its last day has passed in the institution's time zone, and never reopens", async () => {
  const college = await openCampaigns();
  const { context } = college;
  const campaignId = await college.create("classes");
  college.clock.today = "2026-11-30";
  await closeDueCampaigns(context);
  expect((await college.read(campaignId)).status).toBe("open");
  await college.rows("update settings set time_zone = 'Pacific/Auckland'");
  await expect(editCampaign(context, OPERATOR, { campaignId, ...DATES })).rejects.toThrow(/has closed/);
  await closeDueCampaigns(context);
  expect((await college.read(campaignId)).status).toBe("closed");
  await expect(editCampaign(context, OPERATOR, { campaignId, ...DATES })).rejects.toThrow(/has closed/);
  await expect(extendCampaign(context, OPERATOR, { campaignId })).rejects.toThrow(/has closed/);
});

test("a teacher sees the counts of their own open forms, and closing says how many answers were withheld", async () => {
  const college = await openCampaigns();
  const { context } = college;
  const campaignId = await college.create("classes");
  const codes = await issueCodes(context, OPERATOR, { campaignId }, SECRET);
  const ratings = itemsOf(COURSE_FEEDBACK).filter((item) => item.type === "rating");
  const answers = Object.fromEntries(ratings.map((item) => [item.id, 3]));
  for (const [search, count] of Object.entries({ Robots: 6, Drawing: 4 })) {
    const [form] = await college.forms(campaignId, { search });
    for (const key of codes.find((one) => one.className === form.className).codes.slice(0, count)) {
      await submitFeedback(context, { kind: "code", key, taskId: form.id, submissionId: crypto.randomUUID(), answers });
    }
  }
  const own = async () => listOwnOpenForms(context, await college.as("T3"));
  expect(await own()).toMatchObject([{ course: "Robots", expected: 20, answered: 6, linkKey: null }]);
  expect((await college.read(campaignId)).results).toBeNull();
  await closeCampaign(context, OPERATOR, { campaignId });
  expect(await own()).toEqual([]);
  expect((await college.read(campaignId)).results).toEqual({ reported: 6, withheld: 4 });
  expect((await college.read(campaignId, "H1")).results).toEqual({ reported: 6, withheld: 0 });
});
