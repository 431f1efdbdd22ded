const SITE = "https://moodle.example.org";
const EDLM = "https://xapi.edlm/profiles/edlm-lms/concepts/activity-types";

/** For each kind: Moodle's event, the verb, the module, and the activity's type. */
const KINDS = {
  quiz: [
    "core\\event\\course_module_created",
    "http://activitystrea.ms/create",
    "quiz",
    "http://adlnet.gov/expapi/activities/assessment",
  ],
  file: [
    "core\\event\\course_module_created",
    "http://activitystrea.ms/create",
    "resource",
    "http://id.tincanapi.com/activitytype/resource",
  ],
  grading: [
    "mod_assign\\event\\submission_graded",
    "https://w3id.org/xapi/tla/verbs/scored",
    "assign",
    `${EDLM}/submission`,
  ],
  post: [
    "mod_forum\\event\\post_created",
    "http://id.tincanapi.com/verb/replied",
    "forum",
    "http://id.tincanapi.com/activitytype/forum-reply",
  ],
  view: [
    "mod_quiz\\event\\course_module_viewed",
    "http://id.tincanapi.com/verb/viewed",
    "quiz",
    "http://adlnet.gov/expapi/activities/assessment",
  ],
} as const;

export type MoodleEvent = {
  kind: keyof typeof KINDS;
  /** Who did it, as Moodle's account name. */
  user: string;
  timestamp: string;
  /** Tells apart the things acted on. */
  serial?: number;
  /** Whose work was graded. */
  student?: string;
};

const account = (name: string): object => ({ name: `Simulated user ${name}`, account: { homePage: SITE, name } });

function activity(path: string, name: string, type: string): object {
  return { objectType: "Activity", id: `${SITE}${path}`, definition: { type, name: { en: name } } };
}

/** A statement of the shape and size that Moodle's xAPI plugin sends: it has no id, and a grade's actor is the student. */
export function moodleStatement({ kind, user, timestamp, serial = 1, student = "900001" }: MoodleEvent): object {
  const [event, verb, module, type] = KINDS[kind];
  const graded = kind === "grading";
  return {
    actor: account(graded ? student : user),
    verb: { id: verb, display: { en: verb.slice(verb.lastIndexOf("/") + 1) } },
    object: activity(`/mod/${module}/view.php?id=${serial}`, `Simulated ${module} ${serial}`, type),
    timestamp,
    ...(graded && { result: { score: { raw: 8, min: 0, max: 10, scaled: 0.6 }, success: true } }),
    context: {
      ...(graded && { instructor: account(user) }),
      language: "en",
      registration: "6f1c2a52-3b0e-4c7d-9a55-0d6e1f7b8c90",
      extensions: {
        "http://lrs.learninglocker.net/define/extensions/info": {
          "http://moodle.org": "4.5",
          "https://github.com/xAPI-vle/moodle-logstore_xapi": "5.0",
          event_name: `\\${event}`,
          event_function: `\\src\\transformer\\events\\${event.replace("\\event", "")}`,
        },
      },
      contextActivities: {
        parent: [
          activity("/course/section.php?id=3", "Simulated section", "http://id.tincanapi.com/activitytype/section"),
          activity("/course/view.php?id=7", "Simulated course", "https://w3id.org/xapi/cmi5/activitytype/course"),
        ],
        category: [activity("", "Simulated site", "http://id.tincanapi.com/activitytype/lms")],
      },
    },
  };
}
