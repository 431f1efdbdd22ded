import type { Instrument, InstrumentRef } from "@teachline/domain/instrument";
import { NO_RUBRIC, reviewForm } from "@teachline/domain/review-form";
import { useInstrument } from "@/forms/instrument/use-instrument";
import type { Submission } from "../use-assessments";

type FormQuery = { data: Instrument | undefined; error: unknown; refetch: () => unknown };

/** The form of a submission's review, with a rubric or without. */
export function useReviewForm(submission: Submission, rubric: InstrumentRef | null): FormQuery {
  const { data, error, refetch } = useInstrument(rubric);
  const loaded = rubric ? data : NO_RUBRIC;
  return { data: loaded && reviewForm(loaded, submission), error, refetch };
}
