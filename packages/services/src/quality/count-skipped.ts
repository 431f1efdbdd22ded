import { select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import type { Source } from "@teachline/domain/evidence";
import type { FeedbackTally } from "@teachline/domain/feedback-tally";
import { answerTo, shownItems } from "@teachline/domain/form/check-answers";
import { type Answers, itemsOf } from "@teachline/domain/form/form";
import type { InstrumentRef } from "@teachline/domain/instrument";
import { sumBy } from "@teachline/domain/sum-by";
import { sql } from "drizzle-orm";
import type { Context } from "../context";
import { RECORD_STANDS } from "../dispute/marks";
import { loadInstrument } from "../instrument/load-instrument";

/** Enough for a share to about a point, at a cost that does not grow. */
const LATEST_FORMS = 2000;

// A review without a rubric has no stored instrument, and a quiz asks only some of its questions.
const PUBLISHED = sql`exists (select from instruments
  where instruments.id = instrument_id and version = instrument_version and published_at is not null and kind <> 'quiz')`;

export type Items = { asked: number; skipped: number };

/**
 * The rating and choice items of a source's latest forms. "Not applicable" is an answer, and an item that the form hid
 * was not asked. Null where there are no forms, as for logs.
 */
export async function countSkipped(context: Context, source: Source, fromDay: Day): Promise<Items | null> {
  if (source === "log") return null;
  const forms = source === "feedback" ? await inFeedback(context, fromDay) : await inRecords(context, source, fromDay);
  if (source === "assessment") forms.push(...(await inQuizzes(context, fromDay)));
  const asked = sumBy(forms, (form) => form.asked);
  return asked > 0 ? { asked, skipped: sumBy(forms, (form) => form.skipped) } : null;
}

async function inRecords(context: Context, source: Source, fromDay: Day): Promise<Items[]> {
  const records = await select<InstrumentRef & { answers: Answers }>(
    context.db,
    sql`select instrument_id as id, instrument_version as version, answers from records
        where source = ${source} and ${RECORD_STANDS} and day >= ${fromDay} and ${PUBLISHED}
        order by day desc, records.id limit ${LATEST_FORMS}`,
  );
  const forms: Items[] = [];
  for (const { answers, ...ref } of records) {
    const shown = shownItems(await loadInstrument(context, ref), answers);
    const asked = shown.filter(({ type }) => type !== "text" && type !== "number");
    forms.push({ asked: asked.length, skipped: asked.filter(({ id }) => answerTo(answers, id) === undefined).length });
  }
  return forms;
}

function inQuizzes({ db }: Context, fromDay: Day): Promise<Items[]> {
  return select<Items>(
    db,
    sql`select jsonb_array_length(questions) as asked,
          jsonb_array_length(questions) - (select count(*)::int from jsonb_object_keys(quiz_attempts.answers)) as skipped
        from quiz_attempts join records using (id) where ${RECORD_STANDS} and day >= ${fromDay}
        order by day desc, id limit ${LATEST_FORMS}`,
  );
}

/** From the published sums of five or more students, which cannot say who was shown a conditional item. */
async function inFeedback(context: Context, fromDay: Day): Promise<Items[]> {
  const results = await select<InstrumentRef & { responses: number; ratings: FeedbackTally["ratings"] }>(
    context.db,
    // The latest are chosen first, as PostgreSQL would unpack every tally before sorting.
    sql`select latest.id, version, responses, tally -> 'ratings' as ratings from (
          select instrument_id as id, instrument_version as version, feedback_results.id as result_id
          from feedback_results join campaigns on campaigns.id = campaign_id
          where counted and day >= ${fromDay} and ${PUBLISHED} order by day desc, feedback_results.id limit ${LATEST_FORMS}) latest
        join feedback_results on feedback_results.id = result_id`,
  );
  const forms: Items[] = [];
  for (const { responses, ratings, ...ref } of results) {
    for (const { id, showIf } of itemsOf(await loadInstrument(context, ref))) {
      const tally = Object.hasOwn(ratings, id) ? ratings[id] : undefined;
      if (showIf || !tally) continue;
      const answered = tally.grades.reduce((sum, count) => sum + count, tally.notApplicable);
      forms.push({ asked: responses, skipped: responses - answered });
    }
  }
  return forms;
}
