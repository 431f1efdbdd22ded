import { randomUUID } from "node:crypto";
import { itemsOf } from "@teachline/domain/form/form";
import { COURSE_FEEDBACK } from "@teachline/domain/instruments";
import { OPERATOR } from "../access/actor";
import { createCampaign } from "../campaign/create-campaign";
import { closeCampaign } from "../feedback/close-campaign";
import { issueCodes } from "../feedback/issue-codes";
import { answerTask, openDesk } from "../feedback/serve-student";
import { SECRET } from "./open-college";

/** Every rating of a form given one grade, with any other answers. */
export function graded(grade, more = {}, form = COURSE_FEEDBACK) {
  const ratings = itemsOf(form).filter(({ type }) => type === "rating");
  return { ...Object.fromEntries(ratings.map(({ id }) => [id, grade])), ...more };
}

/** Opens a student campaign today over the whole of a test college. Give it teaching rows first, with `college.teach`. */
export async function openFeedback(college, { instrument = COURSE_FEEDBACK, ...options } = {}) {
  const { context, clock } = college;
  const { id: campaignId } = await createCampaign(context, await college.as("A1"), {
    title: "Course feedback",
    instrument: { id: instrument.id, version: instrument.version },
    audience: "classes",
    unitId: await college.unit("Institution"),
    opensOn: clock.today,
    closesOn: clock.today,
    ...options,
  });
  const issued = await issueCodes(context, OPERATOR, { campaignId }, SECRET);
  const codes = Object.fromEntries(issued.map(({ className, codes }) => [className, codes]));
  const send = (key, taskId, answers, submissionId = randomUUID()) =>
    answerTask(context, { key, taskId, submissionId, answers });
  const tasks = async (key) => (await openDesk(context, { key })).tasks;
  return {
    campaignId,
    codes,
    send,
    tasks,
    /** The first students of a class each give one of `responses` on every form of theirs, or only on one course's. */
    async answer(className, responses, course) {
      const open = (await tasks(codes[className][0])).filter(({ subject }) => !course || subject === course);
      await Promise.all(
        open.flatMap(({ id }) => responses.map((answers, seat) => send(codes[className][seat], id, answers))),
      );
    },
    close: () => closeCampaign(context, OPERATOR, { campaignId }),
  };
}
