import { randomUUID } from "node:crypto";
import { addDays, type Day, later } from "@teachline/domain/calendar";
import type { Answers } from "@teachline/domain/form/form";
import { SELF_ASSESSMENT } from "@teachline/domain/instruments";
import { termOf } from "@teachline/domain/terms";
import type { DemoCollege } from "@teachline/simulation/demo-college";
import { seededRandom } from "@teachline/stats/random";
import { loadPerson, OPERATOR } from "../access/actor";
import { createCampaign } from "../campaign/create-campaign";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { submitSelfAssessment } from "../self-assessment/submit-self-assessment";
import { loadIdOf } from "./simulated-people";

const SEED = 11;
const SHARE_ANSWERING = 0.45;
// Teachers who have been silent for longer stay so, since the cohort page shows them off.
const RECENT_DAYS = 240;

/** An open campaign that some teachers have answered, as they last rated themselves, and the demo's teacher has not. */
export async function seedSelfCampaign(context: Context, college: DemoCollege): Promise<void> {
  const { today, rootUnitId, termStartMonths } = await readSettings(context);
  const idOf = await loadIdOf(context.db);
  const author = await loadPerson(context.db, idOf(college.personas.administrator));
  const { id: campaignId } = await createCampaign(context, author ?? OPERATOR, {
    title: "Self-assessment for the term",
    instrument: SELF_ASSESSMENT,
    audience: "teachers",
    unitId: rootUnitId,
    opensOn: later(addDays(today, -4), termOf(today, termStartMonths).start),
    closesOn: addDays(today, 17),
    repeats: true,
  });
  const random = seededRandom(SEED);
  for (const [staffId, answers] of latestAnswers(college, addDays(today, -RECENT_DAYS))) {
    if (Object.values(college.personas).includes(staffId) || random.uniform() > SHARE_ANSWERING) continue;
    const teacher = await loadPerson(context.db, idOf(staffId));
    if (teacher) await submitSelfAssessment(context, teacher, { id: randomUUID(), campaignId, answers, shared: false });
  }
}

function latestAnswers({ ratings }: DemoCollege, since: Day): Map<string, Answers> {
  const recent = ratings.filter(({ source, day }) => source === "self" && day >= since);
  const byTeacher = new Map<string, Answers>();
  for (const { staffId, target, score } of recent.sort((a, b) => a.day.localeCompare(b.day))) {
    byTeacher.set(staffId, { ...byTeacher.get(staffId), [target]: score });
  }
  return byTeacher;
}
