import { type FeedEvent, uuidOf } from "../feed-event";
import { isObject } from "../shape";
import { timeKey } from "../timestamp";
import { MOODLE_INFO, moodleEventName } from "./moodle-events";
import { type Actor, type Context, isActivity, type Statement, type Target } from "./statement";

// Two statements are the same when they differ only as xAPI 1.0.3, part two, 2.3.1 allows: in what a store assigns,
// activity definitions, a verb's display, attachments, how a time is written, the order of members, and letter case.

/** Free JSON with its keys in order. */
function ordered(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(ordered);
  if (!isObject(value)) return value;
  const names = Object.keys(value).sort();
  return { names, values: names.map((name) => ordered(value[name])) };
}

function actorContent(actor: Actor | undefined): unknown {
  if (!actor) return 0;
  const { objectType, name, mbox, mbox_sha1sum, openid, account, member } = actor;
  const address = mbox?.replace(/@.*/, (domain) => domain.toLowerCase()) ?? mbox_sha1sum?.toLowerCase() ?? openid;
  const members = member?.map((one) => JSON.stringify(actorContent(one))).sort();
  return [objectType === "Group", name, address ?? account?.homePage, account?.name, members];
}

function targetContent(target: Target): unknown {
  if (isActivity(target)) return target.id;
  if (target.objectType === "StatementRef") return { statement: target.id.toLowerCase() };
  if (target.objectType !== "SubStatement") return actorContent(target);
  return { content: content(target, timeKey(target.timestamp)), circumstances: circumstances(target) };
}

function contextContent(context: Context, eventName: string | undefined): unknown {
  const {
    instructor,
    team,
    contextActivities = {},
    revision,
    platform,
    language,
    statement,
    extensions = {},
  } = context;
  const related = ["parent", "grouping", "category", "other"].map((relation) => {
    const activities = contextActivities[relation] ?? [];
    return Array.isArray(activities) ? activities.map(({ id }) => id) : [activities.id];
  });
  const extended = Object.keys(extensions)
    .sort()
    .map((name) => [name, (name === MOODLE_INFO && eventName) || ordered(extensions[name])]);
  const setting = [revision, platform, language?.toLowerCase(), statement?.id.toLowerCase()];
  return [actorContent(instructor), actorContent(team), related, setting, extended];
}

function content(statement: Statement, time: unknown): unknown {
  const { actor, verb, object, result, context = {} } = statement;
  const setting = contextContent(context, moodleEventName(statement));
  return [actorContent(actor), verb.id, targetContent(object), ordered(result), setting, time];
}

/** What changes when Moodle sends an old event again: the sending session, and the versions of its software. */
function circumstances({ context }: Statement): unknown {
  return [context?.registration?.toLowerCase(), ordered(context?.extensions?.[MOODLE_INFO])];
}

/** A statement without an id gets one from its content, so it is the same however often and in whatever batch it comes. */
export function identifyStatement(statement: Statement, time: unknown): Pick<FeedEvent, "id" | "fingerprint"> {
  const contentId = uuidOf(JSON.stringify(content(statement, time)));
  const id = statement.id?.toLowerCase() ?? contentId;
  return { id, fingerprint: id === contentId ? id : uuidOf(JSON.stringify([id, contentId, circumstances(statement)])) };
}
