import { randomUUID } from "node:crypto";
import { CAMPUS_LIFE, COURSE_FEEDBACK, SELF_ASSESSMENT } from "@teachline/domain/instruments";
import { sql } from "drizzle-orm";
import { createCampaign } from "../campaign/create-campaign";
import { listForms, listFormsInput } from "../campaign/list-forms";
import { readCampaign } from "../campaign/read-campaign";
import { submitSelfAssessment } from "../self-assessment/submit-self-assessment";
import { openCollege, selfRated } from "./open-college";

const INSTRUMENTS = { classes: COURSE_FEEDBACK, students: CAMPUS_LIFE, teachers: SELF_ASSESSMENT };

/** A college with four class-teacher pairs. Its campaigns run from today, 20 November, to the 30th. */
export async function openCampaigns() {
  const college = await openCollege();
  const { context } = college;
  await college.teach("007", "Welding", "W1", 30);
  await college.teach("T2", "Safety", "W1", 28);
  await college.teach("T3", "Robots", "R1", 20);
  await college.teach("T4", "Drawing", "A1", 10);
  return {
    ...college,
    async create(audience, more = {}, staffId = "A1") {
      const { id } = await createCampaign(context, await college.as(staffId), {
        title: "Autumn",
        audience,
        instrument: INSTRUMENTS[audience],
        unitId: await college.unit("Institution"),
        opensOn: "2026-11-20",
        closesOn: "2026-11-30",
        ...more,
      });
      return id;
    },
    read: async (campaignId, staffId = "A1") => readCampaign(context, await college.as(staffId), { campaignId }),
    forms: async (campaignId, more = {}, staffId = "A1") =>
      (await listForms(context, await college.as(staffId), listFormsInput.parse({ campaignId, ...more }))).rows,
    assess: async (staffId, more = {}) =>
      submitSelfAssessment(context, await college.as(staffId), { id: randomUUID(), answers: selfRated(3), ...more }),
    /** Publishes the built-in self-assessment under another id or version. */
    copySelfAssessment: (id, version) =>
      college.rows(
        sql`insert into instruments (id, version, kind, form, published_at)
            select ${id}, ${version}, kind, form, now() from instruments
            where id = ${SELF_ASSESSMENT.id} and version = ${SELF_ASSESSMENT.version}`,
      ),
    /** The staff id of everyone reminded since the last call, once for each reminder. */
    async reminded() {
      const rows = await college.rows(
        "delete from reminders using people where people.id = person_id and mail_at is not null returning staff_id",
      );
      return rows.map((row) => row.staff_id).sort();
    },
  };
}
