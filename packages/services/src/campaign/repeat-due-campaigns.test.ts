import { SELF_ASSESSMENT } from "@teachline/domain/instruments";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { openCampaigns } from "../testing/open-campaigns";
import { setRepeating } from "./manage-campaign";
import { planRepeat } from "./plan-repeat";
import { repeatDueCampaigns } from "./repeat-due-campaigns";

async function runOn(college, today) {
  college.clock.today = today;
  await Promise.all([repeatDueCampaigns(college.context), repeatDueCampaigns(college.context)]);
  return college.rows("select id, term, opens_on, closes_on, instrument_version, repeats from campaigns order by id");
}

test("next term's campaign is made once, a fortnight ahead, with the latest version", async () => {
  const college = await openCampaigns();
  const campaignId = await college.create("teachers", { repeats: true });
  const version = SELF_ASSESSMENT.version + 1;
  await college.copySelfAssessment(SELF_ASSESSMENT.id, version);
  expect(await runOn(college, "2027-05-06")).toHaveLength(1);
  // 20 November is 142 of 183 days into its term, and 21 May is 140 of 180.
  expect(await runOn(college, "2027-05-07")).toMatchObject([
    { repeats: false },
    { term: "2027-01-01", opens_on: "2027-05-21", closes_on: "2027-05-31", instrument_version: version, repeats: true },
  ]);
  expect(await runOn(college, "2027-05-08")).toHaveLength(2);
  expect(await college.reminded()).toEqual(["A1"]);
  await expect(setRepeating(college.context, OPERATOR, { campaignId, repeats: true })).rejects.toThrow(/latest/);
});

test.each(["classes", "students"])(
  "a campaign for %s waits for the teaching table, tells its author once, and opens late",
  async (audience) => {
    const college = await openCampaigns();
    const unitId = await college.unit("Engineering");
    const id = await college.create(audience, { repeats: true, openLinks: true, unitId }, "H1");
    expect(await runOn(college, "2027-05-10")).toHaveLength(1);
    expect(await runOn(college, "2027-06-05")).toHaveLength(1);
    expect(await college.reminded()).toEqual(["H1"]);
    expect((await college.read(id)).next.problem.en).toMatch(/teaching table/);
    await college.teach("007", "Welding", "W9", 12);
    const [, next] = await runOn(college, "2027-06-05");
    expect(next).toMatchObject({ opens_on: "2027-06-05", closes_on: "2027-06-15" });
    expect(await college.forms(next.id)).toMatchObject([{ expected: 12 }]);
  },
);

test("the administrators are told when the author no longer follows the unit", async () => {
  const college = await openCampaigns();
  await college.create("classes", { repeats: true, unitId: await college.unit("Arts") }, "H2");
  await college.rows("delete from grants where role = 'head'");
  await runOn(college, "2027-05-10");
  expect(await college.reminded()).toEqual(["A1"]);
});

test("a series can be stopped", async () => {
  const college = await openCampaigns();
  const campaignId = await college.create("teachers", { repeats: true });
  await setRepeating(college.context, OPERATOR, { campaignId, repeats: false });
  expect(await runOn(college, "2027-05-21")).toHaveLength(1);
});

test("a campaign at the end of a long term stays inside a short one, and a term gone by is skipped", () => {
  const campaign = { term: "2026-02-01", opensOn: "2026-08-11", closesOn: "2026-08-31" };
  const planOn = (today) => planRepeat(campaign, { today, termStartMonths: [2, 9] });
  expect(planOn("2026-09-01")).toMatchObject({ term: "2026-09-01", opensOn: "2027-01-11", closesOn: "2027-01-31" });
  expect(planOn("2027-02-01")).toMatchObject({ term: "2027-02-01", opensOn: "2027-08-11", closesOn: "2027-08-31" });
});
