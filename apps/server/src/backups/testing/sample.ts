import { randomUUID } from "node:crypto";
import { select } from "@teachline/db/query";
import { itemsOf } from "@teachline/domain/form/form";
import { COURSE_FEEDBACK, LESSON_OBSERVATION } from "@teachline/domain/instruments";
import { createScorer } from "@teachline/models/scoring/scorer";
import { loadPerson, OPERATOR } from "@teachline/services/access/actor";
import { issueSetUpToken, setUpAdministrator } from "@teachline/services/account/set-up-administrator";
import { createCampaign } from "@teachline/services/campaign/create-campaign";
import { closeCampaign } from "@teachline/services/feedback/close-campaign";
import { issueCodes } from "@teachline/services/feedback/issue-codes";
import { answerTask, openDesk } from "@teachline/services/feedback/serve-student";
import { importFile } from "@teachline/services/import/import-file";
import { prepareInstallation } from "@teachline/services/installation/prepare-installation";
import { createKey } from "@teachline/services/key/manage-keys";
import { recordObservation } from "@teachline/services/observation/record-observation";
import { catchUp } from "@teachline/services/scoring/catch-up";

export const SAMPLE_SECRET = "simulated-college-secret-0123456789";
export const SAMPLE_ACCOUNT = { identifier: "A1", password: "simulated college password" };
const SAMPLE_DAY = "2026-11-20";

/** With all that the text format of COPY escapes. */
export const AWKWARD_NOTE = "模拟听课记录\tC:\\notes\n\\.\n\\N'); drop table people; -- 🙂";

const TEACHERS = ["T1", "T2", "T3"];
const eachTeacher = (line) => TEACHERS.map(line).join("\n");
const FILES = {
  roster: `staff_id,name,department,role\nO1,Simulated Observer,Arts,observer\n${eachTeacher((id) => `${id},模拟教师 ${id},Engineering > Welding,teacher`)}`,
  teaching: `term,course,class,staff_id,class_size\n${eachTeacher((id) => `2026-09-01,Welding,W${id},${id},8`)}`,
  scores: `staff_id,date,source,keyword,score,min,max,rater\n${eachTeacher((id, at) => `${id},2026-10-1${at},observation,tool-use,${at + 1},0,4,O1`)}`,
  logs: `staff_id,time,action\n${eachTeacher((id, at) => `${id},2026-10-0${at + 1} 09:00,Screencasting`)}`,
};

const rated = (form, score) =>
  Object.fromEntries(itemsOf(form).flatMap(({ id, type }) => (type === "rating" ? [[id, score]] : [])));

export const sampleContext = (db) => ({ db, now: () => new Date(`${SAMPLE_DAY}T12:00:00Z`), wakeScoring() {} });

/** A small simulated college with an account, scores, a closed campaign and an open one. Returns one unspent code. */
export async function fillSample(context) {
  await prepareInstallation(context, "UTC");
  const administrator = await loadPerson(
    context.db,
    await setUpAdministrator(context, {
      token: await issueSetUpToken(context),
      institution: "Simulated College",
      timeZone: "Asia/Shanghai",
      name: "Simulated Administrator",
      staffId: SAMPLE_ACCOUNT.identifier,
      email: null,
      password: SAMPLE_ACCOUNT.password,
    }),
  );
  for (const [kind, csv] of Object.entries(FILES)) await importCsv(context, kind, csv);
  await observe(context);
  await createKey(context, OPERATOR, { name: "Simulated platform", scopes: ["feeds"] });
  await closeCampaign(context, OPERATOR, { campaignId: (await askStudents(context, administrator)).campaignId });
  const { code } = await askStudents(context, administrator);
  await catchUp(context, async () => ({
    score: async ({ json }, jobs) => (await createScorer(JSON.parse(json), "cpu")).score(jobs),
  }));
  return { code };
}

export function importCsv(context, kind, csv) {
  return importFile(context, OPERATOR, { kind, fileName: `${kind}.csv` }, Buffer.from(csv));
}

export async function observe(context) {
  const [observer, teacher] = await select(
    context.db,
    "select id from people where staff_id in ('O1', 'T1') order by staff_id",
  );
  await recordObservation(context, await loadPerson(context.db, observer.id), {
    id: randomUUID(),
    teacherId: teacher.id,
    day: "2026-11-10",
    answers: rated(LESSON_OBSERVATION, 3),
    note: AWKWARD_NOTE,
  });
}

async function askStudents(context, administrator) {
  const { id: campaignId } = await createCampaign(context, administrator, {
    title: "Simulated course feedback",
    instrument: { id: COURSE_FEEDBACK.id, version: COURSE_FEEDBACK.version },
    audience: "classes",
    unitId: administrator.grants[0].unitId,
    opensOn: SAMPLE_DAY,
    closesOn: SAMPLE_DAY,
  });
  const [{ codes }] = await issueCodes(context, OPERATOR, { campaignId }, SAMPLE_SECRET);
  for (const [seat, key] of codes.slice(1, 6).entries()) {
    const [{ id: taskId }] = (await openDesk(context, { key })).tasks;
    await answerTask(context, { key, taskId, submissionId: randomUUID(), answers: rated(COURSE_FEEDBACK, seat) });
  }
  return { campaignId, code: codes[0] };
}
