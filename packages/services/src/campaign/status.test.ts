import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { closeCampaign } from "../feedback/close-campaign";
import { readFeedbackReport } from "../feedback-report/read-feedback-report";
import { EVIDENCE_SECTIONS } from "../my-data/evidence-sections";
import { listRequests } from "../self-assessment/list-requests";
import { openCampaigns } from "../testing/open-campaigns";
import { listCampaigns } from "./list-campaigns";

test("a campaign that is closed early shows that day in the college's time zone as its last, and repeats as planned", async () => {
  const college = await openCampaigns();
  const { context, clock } = college;
  const [administrator, teacher] = [await college.as("A1"), await college.as("T3")];
  const campaignId = await college.create("classes", { repeats: true });
  const request = await college.create("teachers");
  const late = await college.create("students");
  const { next, closesOn } = await college.read(campaignId);
  expect(closesOn).toBe("2026-11-30");

  // Noon in UTC is there the next morning.
  await college.rows("update settings set time_zone = 'Pacific/Auckland'");
  clock.today = "2026-11-22";
  for (const id of [campaignId, request]) await closeCampaign(context, OPERATOR, { campaignId: id });
  clock.today = "2026-12-03";
  await closeCampaign(context, OPERATOR, { campaignId: late });

  const ended = { closesOn: "2026-11-23" };
  expect(await college.read(campaignId)).toMatchObject({ ...ended, next: { ...next } });
  const { rows } = await listCampaigns(context, administrator, { page: 1 });
  expect(rows).toMatchObject([{ id: late, closesOn: "2026-11-30" }, ended, ended]);
  expect((await readFeedbackReport(context, teacher, { campaignId })).campaign).toMatchObject(ended);
  expect(await listRequests(context, teacher, { campaignId: request })).toMatchObject([ended]);
  const forms = EVIDENCE_SECTIONS.find(({ name }) => name === "feedback-forms").batches(context, teacher);
  expect((await forms.next()).value).toMatchObject([{ closes_on: "2026-11-23" }]);
});

test("a campaign cannot be closed before its first day", async () => {
  const college = await openCampaigns();
  const campaignId = await college.create("classes", { opensOn: "2026-11-21" });
  await expect(closeCampaign(college.context, OPERATOR, { campaignId })).rejects.toThrow("has not opened yet");
  college.clock.today = "2026-11-21";
  await closeCampaign(college.context, OPERATOR, { campaignId });
  expect(await college.read(campaignId)).toMatchObject({ status: "closed", closesOn: "2026-11-21" });
});
