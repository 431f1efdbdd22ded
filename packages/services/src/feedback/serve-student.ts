import { readKey, type StudentDesk, type StudentReceipt } from "@teachline/domain/student-protocol";
import { z } from "zod";
import { answerActivity } from "../activity/answer-activity";
import { openCourseDesk } from "../activity/open-course-desk";
import type { Context } from "../context";
import { answersInput, formId } from "../evidence/filled-form";
import { id } from "../inputs";
import { unknownKey } from "./find-forms";
import { openFeedbackDesk } from "./open-feedback-desk";
import { submitFeedback } from "./submit-feedback";

export const deskInput = z.object({ key: z.string().max(100) });
export const studentAnswerInput = deskInput.extend({ taskId: id, submissionId: formId, answers: answersInput });

function knownKey(typed: string): NonNullable<ReturnType<typeof readKey>> {
  const read = readKey(typed);
  if (!read) throw unknownKey();
  return read;
}

export async function openDesk(context: Context, input: z.infer<typeof deskInput>): Promise<StudentDesk> {
  const { key, kind } = knownKey(input.key);
  return kind === "course" ? openCourseDesk(context, key) : openFeedbackDesk(context, key, kind);
}

export async function answerTask(context: Context, input: z.infer<typeof studentAnswerInput>): Promise<StudentReceipt> {
  const { key, kind } = knownKey(input.key);
  return kind === "course"
    ? answerActivity(context, { ...input, key })
    : submitFeedback(context, { ...input, key, kind });
}
