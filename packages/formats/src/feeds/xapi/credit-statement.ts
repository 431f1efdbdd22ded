import { describeAct, pastTense, termOf } from "../describe-act";
import type { Doer, FeedEvent } from "../feed-event";
import { type Credit, MOODLE_EVENTS, moduleKind, moodleEventName } from "./moodle-events";
import { type Activity, type Actor, isActivity, type Statement } from "./statement";

const MODULE_CHANGE = /^\\core\\event\\course_module_(created|updated)$/;

/** Who did what. Names are never used on their own, as a student may share a teacher's. */
export function creditStatement(statement: Statement): Pick<FeedEvent, "doer" | "act"> {
  const { actor, object, context } = statement;
  const eventName = moodleEventName(statement);
  const doerOf = (someone: Actor): FeedEvent["doer"] => readDoer(someone, eventName !== undefined);
  if (!isActivity(object)) return { doer: doerOf(actor), act: null };
  const { to, act } = findCredit(statement, object, eventName);
  if (to === "actor") return { doer: doerOf(actor), act };
  const doer = doerOf(actor);
  const instructor = context?.instructor && doerOf(context.instructor);
  // With nobody else named, the platform did it by itself.
  return instructor && accountOf(instructor) !== accountOf(doer) ? { doer: instructor, act } : { doer, act: null };
}

const accountOf = (doer: FeedEvent["doer"]): unknown => (typeof doer === "object" ? doer?.identities[0].value : doer);

function findCredit({ verb, context }: Statement, activity: Activity, eventName: string | undefined): Credit {
  const known = eventName && MOODLE_EVENTS.get(eventName);
  if (known) return known;
  const type = activity.definition?.type;
  const moduleChange = eventName && MODULE_CHANGE.exec(eventName)?.[1];
  if (moduleChange) {
    const kind = moduleKind(activity.id) ?? "course module";
    return { to: "actor", act: { action: `${kind} ${moduleChange}`, teachersOnly: true } };
  }
  const [did, kind] = [pastTense(termOf(verb.id)), type ? termOf(type) : (moduleKind(activity.id) ?? "")];
  if (context?.instructor && (did === "scored" || did === "graded")) {
    const graded = describeAct("graded", kind);
    return { to: "instructor", act: graded && { ...graded, teachersOnly: true } };
  }
  return { to: "actor", act: describeAct(did, kind) };
}

function readDoer({ objectType, name, mbox, openid, account }: Actor, fromMoodle: boolean): FeedEvent["doer"] {
  if (objectType === "Group") return null;
  if (mbox) return { identities: [{ kind: "email", value: mbox.slice("mailto:".length) }], name };
  const value = account?.name ?? openid;
  if (!value?.trim()) return null;
  // Moodle's stand-in for whoever gave anonymous feedback.
  if (value === "anonymous") return "student";
  const platformId = { kind: "platform-id", value } as const;
  if (fromMoodle && /^[1-9]\d*$/.test(value)) return { identities: [platformId], name, doubtfulStaffId: value };
  const identities: Doer["identities"] = [platformId, { kind: value.includes("@") ? "email" : "staff-id", value }];
  return { identities, name };
}
