import { kindOfPlugin } from "../../moodle/events";
import type { Act } from "../feed-event";
import type { Statement } from "./statement";

/** The context extension in which Moodle's plugin names its event, which is steadier than its verbs. */
export const MOODLE_INFO = "http://lrs.learninglocker.net/define/extensions/info";

export function moodleEventName({ context }: Statement): string | undefined {
  const name = (context?.extensions?.[MOODLE_INFO] as { event_name?: unknown } | null | undefined)?.event_name;
  return typeof name === "string" ? name : undefined;
}

export type Credit = { to: "actor" | "instructor"; act: Act | null };

function credits(to: Credit["to"], teachersOnly: boolean, actions: Record<string, string>): [string, Credit][] {
  return Object.entries(actions).map(([event, action]) => [
    `\\${event.replace(" ", "\\event\\")}`,
    { to, act: { action, teachersOnly } },
  ]);
}

/** The texts are those of Moodle's log download, so that one set of rules reads both. */
export const MOODLE_EVENTS = new Map<string, Credit>([
  // Here the actor is the student.
  ...credits("instructor", true, {
    "mod_assign submission_graded": "assignment graded",
    "mod_quiz question_manually_graded": "quiz question graded",
    "mod_facetoface take_attendance": "attendance taken",
  }),
  // A student may be named as the instructor of these, having set them off.
  ...credits("instructor", false, {
    "core badge_awarded": "badge awarded",
    "core group_member_added": "group member added",
    "mod_quiz attempt_reviewed": "quiz attempt reviewed",
  }),
  ...credits("actor", true, {
    "core badge_updated": "badge updated",
    "core course_completion_updated": "completion criteria updated",
    "core course_created": "course created",
    "core course_updated": "course updated",
    "core course_section_created": "section created",
    "core question_created": "question created",
    "core questions_imported": "questions imported",
    "core group_created": "group created",
    "mod_book chapter_created": "chapter created",
    "mod_lesson essay_assessed": "lesson essay graded",
    "mod_bigbluebuttonbn recording_imported": "recording imported",
    "mod_bigbluebuttonbn recording_published": "recording published",
  }),
  ...credits("actor", false, {
    "mod_bigbluebuttonbn meeting_created": "meeting created",
    "mod_forum post_created": "forum post created",
    "mod_glossary comment_created": "comment created",
    "mod_wiki comment_created": "comment created",
    "mod_questionnaire all_responses_viewed": "questionnaire report viewed",
    "mod_survey report_viewed": "questionnaire report viewed",
  }),
]);

/** The kind of a course module, from its address: several kinds share an activity type. */
export function moduleKind(activityId: string): string | undefined {
  const plugin = /\/mod\/(\w{1,40})\//.exec(activityId)?.[1];
  return plugin && kindOfPlugin(plugin);
}
