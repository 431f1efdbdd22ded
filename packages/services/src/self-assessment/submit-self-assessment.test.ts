import { randomUUID } from "node:crypto";
import { LESSON_OBSERVATION } from "@teachline/domain/instruments";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { closeCampaign } from "../feedback/close-campaign";
import { movePerson } from "../people/move-person";
import { openCampaigns } from "../testing/open-campaigns";
import { selfRated } from "../testing/open-college";
import { listRequests } from "./list-requests";
import { listSelfAssessments } from "./list-self-assessments";

const OWN = { id: "own", version: 1 };

test("a self-assessment answers the open campaigns that ask this teacher for its instrument, and no others", async () => {
  const college = await openCampaigns();
  await college.copySelfAssessment("own", 1);
  const [asked, other] = [await college.create("teachers"), await college.create("teachers", { instrument: OWN })];
  await college.create("teachers", { opensOn: "2026-11-21" });
  const elsewhere = await college.create("teachers", { unitId: await college.unit("Arts") });
  await college.assess("007");
  expect(await listRequests(college.context, await college.as("007"), {})).toMatchObject([
    { id: asked, answeredOn: "2026-11-20" },
    { id: other, answeredOn: null, instrument: OWN },
  ]);
  expect(await college.rows("select campaign_id from campaign_teachers")).toEqual([{ campaign_id: asked }]);
  expect((await college.read(asked, "H1")).totals).toMatchObject({ expected: 3, answered: 1 });
  expect((await college.forms(asked, { behind: true }, "H1")).map((row) => row.staffId)).toEqual(["T3", "T2"]);
  await expect(college.assess("007", { campaignId: elsewhere })).rejects.toThrow(/no such campaign/);
  await expect(college.assess("007", { campaignId: asked, instrument: OWN })).rejects.toThrow(/another form/);
  await expect(college.assess("007", { instrument: LESSON_OBSERVATION })).rejects.toThrow(/no such form/);
});

test("a correction replaces only that day's answers to the same instrument", async () => {
  const college = await openCampaigns();
  await college.copySelfAssessment("own", 1);
  const campaignId = await college.create("teachers", { instrument: OWN });
  await college.assess("007", { answers: selfRated(1) });
  await college.assess("007", { campaignId, answers: selfRated(2) });
  await college.assess("007", { campaignId, answers: selfRated(4) });
  expect(await listSelfAssessments(college.context, await college.as("007"))).toMatchObject([
    { instrument: OWN, answers: selfRated(4) },
    { answers: selfRated(1) },
  ]);
});

test("a closed campaign refuses and stores nothing, but confirms the retry of a form that came in time", async () => {
  const college = await openCampaigns();
  const campaignId = await college.create("teachers");
  const [timely, late] = [randomUUID(), randomUUID()];
  await college.assess("007", { campaignId, id: timely });
  await closeCampaign(college.context, OPERATOR, { campaignId });
  await college.assess("007", { campaignId, id: timely });
  await expect(college.assess("T2", { campaignId, id: late })).rejects.toThrow(/has closed/);
  expect(await college.rows("select id from records")).toEqual([{ id: timely }]);
  expect(await listRequests(college.context, await college.as("T2"), { campaignId })).toMatchObject([
    { status: "closed" },
  ]);
  await college.assess("T2", { id: late });
  expect((await college.read(campaignId)).totals.answered).toBe(1);
});

test("a newcomer is asked while the campaign is open, and later moves leave its figures alone", async () => {
  const college = await openCampaigns();
  const campaignId = await college.create("teachers", { unitId: await college.unit("Arts") });
  await college.assess("T4");
  await college.import("roster", "staff_id,name,department\nN1,New One,Arts");
  await closeCampaign(college.context, OPERATOR, { campaignId });
  college.clock.today = "2026-11-25";
  await college.import("roster", "staff_id,name,department\nN2,New Two,Arts");
  await movePerson(college.context, OPERATOR, { personId: await college.id("T4"), unitId: null, day: "2026-11-25" });
  expect(await college.forms(campaignId)).toMatchObject([
    { staffId: "N1", answered: 0 },
    { staffId: "T4", answered: 1 },
  ]);
});
