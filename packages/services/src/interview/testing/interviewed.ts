import { randomUUID } from "node:crypto";
import { openCollege, ROSTER } from "../../testing/open-college";
import { confirmInterview } from "../confirm-interview";
import { readInterview } from "../read-interview";
import { saveInterview, saveInterviewInput } from "../save-interview";
import { shareInterview } from "../share-interview";
import { withdrawInterview } from "../withdraw-interview";

export const NOTES = "She records a screencast of each zirconium weld. 她用雨课堂发起投票。";

/** A college in which O1 has saved notes about 007. */
export async function interviewed(more = {}) {
  const college = await openCollege({ roster: `${ROSTER}O2,Observer Two,,Arts,observer;teacher,\n` });
  const { context } = college;
  const [id, teacherId, observer] = [randomUUID(), await college.id("007"), await college.as("O1")];
  const save = async (changed = {}, actor = observer) =>
    saveInterview(
      context,
      actor,
      saveInterviewInput.parse({ id, teacherId, day: "2026-11-10", notes: NOTES, ...more, ...changed }),
    );
  await save();
  return {
    ...college,
    interviewId: id,
    teacherId,
    save,
    confirm: (ratings, actor = observer) => confirmInterview(context, actor, { id, ratings }),
    withdraw: (actor = observer) => withdrawInterview(context, actor, { id }),
    read: async (staffId) => readInterview(context, await college.as(staffId), { id }),
    share: async (staffId, shared) => shareInterview(context, await college.as(staffId), { id, shared }),
    standing: () =>
      college.rows("select source, target, value, rater from evidence where voided_at is null order by target"),
  };
}
