import { randomUUID } from "node:crypto";
import { records } from "@teachline/db/schema/evidence";
import { interviews } from "@teachline/db/schema/interviews";
import { keywordRatings } from "@teachline/domain/form/score-answers";
import type { Instrument } from "@teachline/domain/instrument";
import { ratedOn } from "@teachline/domain/instruments/rated-on";
import { INTERVIEW_SCALE } from "@teachline/domain/interview";
import { KEYWORDS } from "@teachline/domain/keywords";
import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import { interviewsBy } from "../access/interviews";
import type { Context } from "../context";
import { fillForm } from "../evidence/filled-form";
import { saveRecords } from "../evidence/save-records";
import { voidRecords } from "../evidence/void-records";
import { loadInstrument } from "../instrument/load-instrument";
import { remind } from "../reminder/remind";
import { announceInterview, guideOf, interviewIdInput, lockInterview } from "./find-interview";

/** `ratings` has a score on `INTERVIEW_SCALE` for each keyword that the interviewer keeps. */
export const confirmInterviewInput = interviewIdInput.extend({ ratings: z.record(z.string().max(100), z.number()) });

/** The form that confirming fills in: an optional rating of each keyword. */
const KEYWORD_RATINGS: Instrument = {
  id: "interview-keywords",
  version: 1,
  kind: "interview",
  languages: ["en", "zh"],
  title: { en: "Keywords of an interview", zh: "访谈关键词" },
  sections: ratedOn({ min: 1, max: INTERVIEW_SCALE.length, labels: INTERVIEW_SCALE.map((point) => point.label) }, [
    { id: "keywords", title: {}, items: KEYWORDS.map(({ id, name }) => ({ id, text: name, keyword: id })) },
  ]),
};

/** Makes the interviewer's ratings evidence. Other ratings later void these; the same ones again change nothing. */
export async function confirmInterview(
  context: Context,
  actor: Person,
  input: z.infer<typeof confirmInterviewInput>,
): Promise<void> {
  requireRole(actor, "observer");
  await context.db.transaction(async (tx) => {
    const interview = await lockInterview(tx, input.id, and(interviewsBy(actor), isNull(interviews.withdrawnAt)));
    const { id, teacherId, day, recordId: earlierId } = interview;
    const sitting = { id: randomUUID(), author: actor, teacherId, day };
    const form = fillForm({ ...sitting, instrument: KEYWORD_RATINGS, answers: input.ratings });
    if (earlierId) {
      const earlier = eq(records.id, earlierId);
      if (await tx.$count(records, and(earlier, eq(records.answers, form.answers), isNull(records.voidedAt)))) return;
      await voidRecords(tx, actor, earlier);
    }

    // An institution's guide may have tagged ratings of its own. They count where the keyword is not rated here.
    const guide = guideOf(interview);
    const inGuide = guide ? keywordRatings(await loadInstrument(context, guide, { tx }), interview.answers) : [];
    const more = inGuide
      .filter(({ target }) => !(target in form.answers))
      .map((rating) => ({ ...rating, teacherId, day, source: form.source, rater: actor.staffId, recordId: form.id }));
    await saveRecords(tx, [{ ...form, ratings: [...form.ratings, ...more] }]);

    const confirmed = interview.suggestions.filter(({ keyword }) => keyword in form.answers);
    const mentions = Object.fromEntries(confirmed.map(({ keyword, weight }) => [keyword, weight]));
    await tx.update(records).set({ mentions }).where(eq(records.id, form.id));
    await tx.update(interviews).set({ recordId: form.id }).where(eq(interviews.id, id));
    const text = earlierId
      ? { en: "The ratings from your interview were corrected.", zh: "您的访谈评分已更正。" }
      : { en: "The ratings from your interview now count as evidence.", zh: "您的访谈评分已确认，并计入证据。" };
    await remind(tx, [{ personId: teacherId, text, path: `/interviews/${id}` }]);
    await announceInterview(tx, interview);
  });
  context.wakeScoring();
}
