import { pathwayAnalyses } from "@teachline/db/schema/pathways";
import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { findCampaigns, loadResults } from "../feedback-report/load-results";
import { loadInstrument } from "../instrument/load-instrument";
import { keepResult, knownResult } from "../pathway/known-results";
import { leaveAndErase } from "../testing/erase-leaver";
import { openCollege } from "../testing/open-college";
import { grading, publishFeedback, SHORT_FORM } from "../testing/publish-feedback";

const NAME = "Zelda Quillfeather";

async function openWithLeaver() {
  const college = await openCollege();
  await college.import("roster", `staff_id,name,unit\nZQ1,${NAME},Arts`);
  return college;
}

test("a running server stops showing an erased name in a form, and in the report that was made with it", async () => {
  const college = await openWithLeaver();
  const { context } = college;
  await publishFeedback(college, [["007", "Welding", grading(1, 2, 3, 4, 4)]]);
  await college.rows(`update instruments set form = replace(form, 'Short form', 'Designed by ${NAME}')`);
  // Another server, which has yet to read the form.
  const server = { ...context, db: Object.create(context.db) };
  async function titles() {
    const [campaign] = await findCampaigns(server, sql`true`);
    return [await loadInstrument(server, SHORT_FORM), (await loadResults(server, campaign)).form].map(({ title }) =>
      title.en.includes(NAME),
    );
  }
  expect(await titles()).toEqual([true, true]);
  await leaveAndErase(college, "ZQ1");
  await expect.poll(titles).toEqual([false, false]);
});

test("a pathways result that was found before an erasure is neither stored nor shown after it", async () => {
  const college = await openWithLeaver();
  const { context } = college;
  const [{ id }] = await college.rows(`
    insert into pathway_analyses (owner_id, title, unit_ids, snapshot, settings, taken_at, saved_at)
    values (${await college.id("A1")}, 'Teachers', '{}', '{"cases": ["${NAME}"]}', '{}', now(), now()) returning id`);
  const read = async () => (await context.db.select().from(pathwayAnalyses).where(eq(pathwayAnalyses.id, id)))[0];
  const [before, unsaved, result] = [await read(), { outcome: "another" }, { cases: [NAME] }];
  await keepResult(context, before, unsaved, result);
  expect(knownResult(context, before, unsaved)).toEqual(result);

  await leaveAndErase(college, "ZQ1");
  await keepResult(context, before, before.settings, result);
  const after = await read();
  expect([after.result, knownResult(context, after, unsaved)]).toEqual([null, null]);
});
