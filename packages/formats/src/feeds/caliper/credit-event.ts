import type { Identity } from "@teachline/domain/identity";
import { describeAct, termOf } from "../describe-act";
import type { Act, Doer, FeedEvent } from "../feed-event";
import { type Fields, isObject } from "../shape";

/** A thinned event has only the entity's IRI. */
export type Entity = string | (Fields & { id: string });
export type CaliperEvent = Fields & { id: string; actor: Entity; action: string; object: Entity; eventTime: string };

/** Gives what is known of an entity, from the event or from elsewhere in its envelope. */
export type Describe = (entity: unknown) => Fields;

const CANVAS_URN = /^urn:instructure:canvas:(\w+):([^:]+)$/;
const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

function canvasFields({ extensions }: Fields): Fields {
  const fields = isObject(extensions) && extensions["com.instructure.canvas"];
  return isObject(fields) ? fields : {};
}

export function creditEvent(event: CaliperEvent, describe: Describe): Pick<FeedEvent, "doer" | "act"> {
  const [actor, object] = [describe(event.actor), describe(event.object)];
  if ((actor.type ?? "Person") !== "Person") return { doer: null, act: null };
  const { roles } = describe(event.membership);
  const hasRole = (pattern: RegExp): boolean =>
    Array.isArray(roles) && roles.some((role) => pattern.test(textOf(role)));
  const instructs = hasRole(/\bInstructor\b/);
  // Canvas reports the automatic marking of a quiz as the student grading their own attempt.
  const gradesSelf = termOf(event.action) === "graded" && describe(object.assignee).id === actor.id;
  if (!instructs && (gradesSelf || hasRole(/\bLearner\b/))) return { doer: "student", act: null };
  const act = gradesSelf ? null : readAct(event.action, object);
  return { doer: readDoer(actor), act: act && instructs ? { ...act, teachersOnly: true } : act };
}

function readAct(action: string, object: Fields): Act | null {
  const verb = termOf(action);
  // Canvas's own kind is the finer one, but it has none for these two.
  const canvasKind = termOf(CANVAS_URN.exec(textOf(object.id))?.[1] ?? "");
  if (canvasFields(object).is_announcement === true) return describeAct(verb, "announcement");
  if (canvasKind === "course" && object.type === "Document") return describeAct(verb, "syllabus");
  if (verb === "posted") return describeAct("created", "forum post");
  if (canvasKind === "submission" && verb !== "graded") return null;
  return describeAct(verb, canvasKind === "wiki page" ? "page" : canvasKind || termOf(textOf(object.type)));
}

function readDoer(actor: Fields): Doer {
  const iri = textOf(actor.id);
  const { user_sis_id, user_login } = canvasFields(actor);
  const login = textOf(user_login);
  const others: Identity[] = [
    { kind: "platform-id", value: iri },
    { kind: "staff-id", value: textOf(user_sis_id) },
    { kind: login.includes("@") ? "email" : "platform-id", value: login },
  ];
  // The id stays text: Canvas's 17 digits are more than a number holds.
  const value = CANVAS_URN.exec(iri)?.[2] ?? iri.slice(iri.lastIndexOf("/") + 1);
  return {
    identities: [{ kind: "platform-id", value: value || iri }, ...others.filter((identity) => identity.value)],
    name: textOf(actor.name) || login || textOf(user_sis_id) || undefined,
    varies: CANVAS_URN.test(iri),
  };
}
