import type { Act } from "./feed-event";

const words = (list: string): Set<string> => new Set(list.split(", "));

/** Verbs that show no teaching: looking, signing in, removing, and what learners do. */
const IDLE_VERBS = words(
  "viewed, view, experienced, navigated to, accessed, access, read, watched, played, paused, seeked, listened, searched, search, " +
    "downloaded, retrieved, bookmarked, highlighted, login, logout, logged in, logged out, loggedin, loggedout, timed out, " +
    "deleted, removed, retract, leave, left, join, joined, registered, unregistered, enrolled, subscribed, unsubscribed, " +
    "answered, responded, attempted, attended, submitted, completed, uncompleted, passed, failed, scored, mastered, satisfied, " +
    "progressed, achieved, earned, forfeited, launched, initialized, terminated, exited, abandoned, interacted, skipped, " +
    "start, started, restarted, resumed, suspended, exceeded, receive, toured, " +
    "live, adjourned, secured, unsecured, verified, assign",
);

const PAST_TENSE = new Map(
  Object.entries({
    create: "created",
    authored: "created",
    author: "created",
    update: "updated",
    edited: "updated",
    modified: "updated",
    assessed: "graded",
    marked: "graded",
    evaluated: "graded",
    delete: "deleted",
    remove: "removed",
    submit: "submitted",
    complete: "completed",
    send: "sent",
    share: "shared",
  }),
);

/** The vocabularies' names for things, in the words of Moodle's log. */
const PLAIN_KINDS = new Map(
  Object.entries({
    assessment: "quiz",
    "cmi interaction": "question",
    "assessment item": "question",
    "assignable digital resource": "assignment",
    submission: "assignment",
    attempt: "assignment",
    thread: "discussion",
    "forum reply": "forum post",
    "chat message": "message",
    link: "url",
    resource: "file",
    document: "file",
    attachment: "file",
    "video object": "video",
    "course offering": "course",
  }),
);

/** Only a teacher makes or changes these. A student too can make a page, a file, a group or a discussion. */
const TEACHERS_KINDS = words("course, section, quiz, question, assignment, lesson, chapter, book, forum, syllabus");

const MAX_TERM_CHARS = 60;

/** "http://example.org/verbs/navigatedTo" and "NavigatedTo" are both "navigated to". */
export function termOf(iri: string): string {
  const last =
    iri
      .slice(-4 * MAX_TERM_CHARS)
      .split(/[/#:]/)
      .findLast(Boolean) ?? "";
  const spaced = last.slice(0, MAX_TERM_CHARS).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  return spaced
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .toLowerCase();
}

export const pastTense = (verb: string): string => PAST_TENSE.get(verb) ?? verb;

/** The plain text of an action, which the log rules read, from the terms of its verb and of its object's type. */
export function describeAct(verb: string, objectKind: string): Act | null {
  const [did, what] = [pastTense(verb), PLAIN_KINDS.get(objectKind) ?? objectKind];
  if (did === "" || IDLE_VERBS.has(did)) return null;
  const teachersOnly =
    /^(created|updated|published)$/.test(did) &&
    TEACHERS_KINDS.has(what) &&
    objectKind !== "attempt" &&
    objectKind !== "submission";
  return { action: `${what || "activity"} ${did}`, teachersOnly };
}
