import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { openCampaigns } from "../testing/open-campaigns";
import { sendDueReminders, sendReminders } from "./send-reminders";

test("the button reminds those in the head's part who have not answered, once a day", async () => {
  const college = await openCampaigns();
  const campaignId = await college.create("teachers");
  await college.assess("007");
  const press = async (staffId) => sendReminders(college.context, await college.as(staffId), { campaignId });
  await Promise.all([press("H1"), press("H1")]);
  expect(await college.reminded()).toEqual(["T2", "T3"]);
  expect(await press("A1")).toEqual({ reminded: 1, skipped: 2 });
  expect(await college.reminded()).toEqual(["T4"]);
  college.clock.today = "2026-11-21";
  expect(await press("A1")).toEqual({ reminded: 3, skipped: 0 });
  college.clock.today = "2026-12-01";
  await expect(press("A1")).rejects.toThrow(/only while a campaign is open/);
});

test("for students' forms it reminds the teachers of classes where fewer than half have answered", async () => {
  const college = await openCampaigns();
  await college.teach("007", "Brazing", "W2", 40);
  const [pairs, unit] = [await college.create("classes"), await college.create("students")];
  await college.rows("update student_forms set verified = 14");
  await sendReminders(college.context, OPERATOR, { campaignId: pairs });
  expect(await college.reminded()).toEqual(["007"]);
  await sendReminders(college.context, await college.as("H1"), { campaignId: unit });
  expect(await college.reminded()).toEqual([]);
  await sendReminders(college.context, OPERATOR, { campaignId: unit });
  expect(await college.reminded()).toEqual(["007", "T2", "T3", "T4"]);
});

test("reminders go out by themselves on the first day and two days before the last, however many servers run", async () => {
  const college = await openCampaigns();
  await college.create("teachers", { opensOn: "2026-11-22" });
  const sent = {};
  for (let date = 20; date <= 30; date++) {
    college.clock.today = `2026-11-${date}`;
    if (date === 25) await college.assess("T2");
    await Promise.all([sendDueReminders(college.context), sendDueReminders(college.context)]);
    const reminded = await college.reminded();
    if (reminded.length > 0) sent[date] = reminded;
  }
  expect(sent).toEqual({ 22: ["007", "T2", "T3", "T4"], 28: ["007", "T3", "T4"] });
});
