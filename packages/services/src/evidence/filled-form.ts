import type { Day } from "@teachline/domain/calendar";
import type { RatingSource } from "@teachline/domain/evidence";
import { checkAnswers } from "@teachline/domain/form/check-answers";
import type { Answers } from "@teachline/domain/form/form";
import { keywordRatings } from "@teachline/domain/form/score-answers";
import { type Instrument, SOURCE_OF } from "@teachline/domain/instrument";
import { z } from "zod";
import type { Rating } from "./add-ratings";

/** Made by the sender and kept for every retry. */
export const formId = z.uuid().toLowerCase();

/** Only their shape: `checkAnswers` holds them against their form. */
export const answersInput = z.record(z.string().max(100), z.union([z.number(), z.string(), z.array(z.string())]));

export type Answered = {
  id: string;
  instrument: Instrument;
  author: { id: number; staffId: string };
  teacherId: number;
  day: Day;
  answers: Answers;
  note?: string;
  shared?: boolean;
};

export type FilledForm = Answered & { source: RatingSource; ratings: Rating[] };

/** Checks the answers against their instrument, and turns them into ratings. */
export function fillForm(form: Answered): FilledForm {
  const { id: recordId, instrument, teacherId, day } = form;
  const source = SOURCE_OF[instrument.kind];
  const rater = source === "self" ? "" : form.author.staffId;
  const answers = checkAnswers(instrument, form.answers);
  const sitting = { teacherId, day, source, rater, recordId };
  const ratings = keywordRatings(instrument, answers).map((rating) => ({ ...sitting, ...rating }));
  return { ...form, answers, source, ratings };
}
