import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { select } from "@teachline/db/query";
import { CALIPER_VERSION } from "@teachline/formats/feeds/caliper/read-envelope";
import { withCleanup } from "@teachline/server/cleanup";
import { OPERATOR } from "@teachline/services/access/actor";
import { importFile } from "@teachline/services/import/import-file";
import { listKeys } from "@teachline/services/key/list-keys";
import { sql } from "drizzle-orm";
import { install, serve, teachline } from "../harness/installation";

/** Moodle's samples have users 1 and 2, and Caliper's 554433. All are on the roster, so a wrong credit would show. */
const ROSTER = "staff_id,name,platform_id\nU1,One,1\nU2,Two,2\nU3,Three,554433";

/** Who is credited with what, by the start of a sample's name. Every other sample must store nothing. */
const CREDITS = Object.entries({
  core__badge_awarded: "U2 badge awarded",
  core__badge_updated: "U1 badge updated",
  core__calendar_event_created: "U1 calendar event created",
  core__calendar_event_updated: "U1 calendar event updated",
  core__calendar_subscription_created: "U1 calendar subscription created",
  core__calendar_subscription_updated: "U1 calendar subscription updated",
  core__course_category_created: "U1 course category created",
  core__course_completion_updated: "U1 completion criteria updated",
  core__course_created: "U1 course created",
  core__course_module_created: "U1 book created",
  core__course_section_created: "U1 section created",
  core__course_updated: "U1 course updated",
  core__group_created: "U1 group created",
  core__group_member_added: "U1 group member added",
  core__group_message_sent: "U1 message sent",
  core__message_sent: "U1 message sent",
  core__note_created: "U1 note created",
  core__note_updated: "U1 note updated",
  core__question_created: "U1 question created",
  core__questions_imported: "U1 questions imported",
  mod_assign__assignment_graded: "U1 assignment graded",
  mod_assign__submission_locked: "U1 assignment locked",
  mod_assign__submission_unlocked: "U1 assignment unlocked",
  mod_bigbluebuttonbn__meeting_created: "U1 meeting created",
  mod_bigbluebuttonbn__recording_imported: "U1 recording imported",
  mod_bigbluebuttonbn__recording_published: "U1 recording published",
  mod_book__chapter_created: "U1 chapter created",
  mod_facetoface__take_attendance: "U1 attendance taken",
  mod_forum__discussion_created: "U1 discussion created",
  mod_forum__post_created: "U1 forum post created",
  mod_forum__post_updated: "U1 forum post updated",
  mod_glossary__comment_created: "U1 comment created",
  mod_lesson__essay_assessed: "U1 lesson essay graded",
  mod_questionnaire__all_responses_viewed: "U1 questionnaire report viewed",
  mod_quiz__attempt_reviewed: "U1 quiz attempt reviewed",
  mod_quiz__question_manually_graded: "U1 quiz question graded",
  mod_survey__report_viewed: "U1 questionnaire report viewed",
  mod_wiki__comment_created: "U1 comment created",
  caliperEventBasicCreated: "U3 file created",
});

/** The test fixtures of Moodle's xAPI plugin and of the Caliper standard, each sent twice to the built server. */
export function checkFeeds(folder: string): Promise<void> {
  return withCleanup(async (defer) => {
    const { context, dataDir } = await install(defer);
    await importFile(context, OPERATOR, { kind: "roster", fileName: "roster.csv" }, Buffer.from(ROSTER));
    const { secret } = JSON.parse(await teachline(dataDir, "key", "create", "Samples", "--json"));
    const { url } = await serve(defer, dataDir);
    const headers = {
      authorization: `Bearer ${secret}`,
      "content-type": "application/json",
      "x-experience-api-version": "1.0.3",
    };
    const post = (path: string, body: string) => fetch(`${url}${path}`, { method: "POST", headers, body });
    const seen = new Set<string>();

    for (const [source, path] of [
      ["moodle-xapi", "/xapi/statements"],
      ["caliper", "/caliper"],
    ] as const) {
      const samples = join(folder, "formats", source);
      const names = await readdir(samples);
      for (const name of names) {
        let body = await readFile(join(samples, name), "utf8");
        if (name.startsWith("caliperEvent")) {
          assert.match(await (await post(path, body)).text(), /must come in a Caliper envelope/, name);
          const envelope = {
            sensor: url,
            sendTime: new Date(),
            dataVersion: CALIPER_VERSION,
            data: [JSON.parse(body)],
          };
          body = JSON.stringify(envelope);
        }
        for (const response of [await post(path, body), await post(path, body)]) {
          assert.equal(response.status, 200, `${name}: ${await response.text()}`);
        }
        const stored = await select<{ credit: string }>(
          context.db,
          sql`with taken as (delete from log_actions returning *)
              select staff_id || ' ' || action as credit from taken join people on people.id = teacher_id`,
        );
        const expected = CREDITS.filter(([start]) => name.startsWith(start));
        assert.deepEqual(
          { name, credits: stored.map(({ credit }) => credit) },
          { name, credits: expected.map(([, credit]) => credit) },
        );
        for (const [start] of expected) seen.add(start);
      }
      console.log(`${names.length} samples of ${source}: each accepted, credited rightly and counted once.`);
    }
    assert.equal(seen.size, CREDITS.length, "Some samples are missing.");
    console.table((await listKeys(context, OPERATOR)).map(({ counts }) => counts));
  });
}
