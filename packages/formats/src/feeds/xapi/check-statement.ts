import {
  anyJson,
  boolean,
  type Check,
  fault,
  isObject,
  kind,
  listOf,
  mapOf,
  number,
  object,
  oneOf,
  text,
  textLike,
} from "../shape";
import { timestamp } from "../timestamp";
import { type Actor, isActivity, type Statement, VOIDED } from "./statement";

// xAPI 1.0.3, part two, sections 2.2 and 2.4. It allows best-effort checks of IRIs and language tags.

export const uuid = textLike(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i, "a UUID", " UUID");
export const version = textLike(/^1\.0(\.\d+)?$/, "1.0 or 1.0.x", " 1.0 或 1.0.x");
const iri = textLike(/^[a-z][a-z\d+.-]*:./i, "an IRI with a scheme", "带协议名的 IRI");
// Moodle names its languages with underscores.
const language = textLike(/^[a-z]{1,8}([-_][a-z\d]{1,8}){0,12}$/i, "a language tag", "语言标签");
const languageMap = mapOf(language, text);
const extensions = mapOf(iri, anyJson);

const amounts = (units: string): string => [...units].map((unit) => `(\\d+([.,]\\d+)?${unit})?`).join("");
const duration = textLike(
  new RegExp(`^P(?=.)(${amounts("W")}|${amounts("YMD")}(T(?=.)${amounts("HMS")})?)$`),
  "an ISO 8601 duration",
  " ISO 8601 时长",
);

/** Picks the check by `objectType`, which is the first kind when left out. */
function byType(kinds: Record<string, Check>): Check {
  const checks = new Map<unknown, Check>([...Object.entries(kinds), [undefined, Object.values(kinds)[0] as Check]]);
  const unknown = object({ objectType: oneOf(...Object.keys(kinds)) }, { open: true });
  return (value) => ((isObject(value) && checks.get(value.objectType)) || unknown)(value);
}

const identifiers = {
  mbox: textLike(/^mailto:[^@\s]+@[^@\s]+$/, "mailto: and an address", " mailto: 加邮箱地址"),
  mbox_sha1sum: textLike(/^[\da-f]{40}$/i, "a SHA-1 hash in hex", "十六进制的 SHA-1 值"),
  openid: iri,
  account: object({ homePage: iri, name: text }, { required: ["homePage", "name"] }),
};
const identifierCount = ({ mbox, mbox_sha1sum, openid, account }: Actor): number =>
  (mbox ? 1 : 0) + (mbox_sha1sum ? 1 : 0) + (openid ? 1 : 0) + (account ? 1 : 0);
const ONE_IDENTIFIER = fault(
  "needs exactly one of mbox, mbox_sha1sum, openid and account",
  "必须有且只有 mbox、mbox_sha1sum、openid、account 之一",
);

const agent = object<Actor>(
  { objectType: oneOf("Agent"), name: text, ...identifiers },
  { rule: (value) => (identifierCount(value) === 1 ? undefined : ONE_IDENTIFIER) },
);
const group = object<Actor>(
  { objectType: oneOf("Group"), name: text, member: listOf(agent), ...identifiers },
  {
    required: ["objectType"],
    rule(value) {
      if (identifierCount(value) > 1) return ONE_IDENTIFIER;
      if (identifierCount(value) === 0 && !value.member)
        return fault("needs an identifier or members", "需要标识或成员");
    },
  },
);
const actor = byType({ Agent: agent, Group: group });

const components = listOf(object({ id: text, description: languageMap }, { required: ["id"] }));
const definition = object({
  name: languageMap,
  description: languageMap,
  type: iri,
  moreInfo: iri,
  extensions,
  interactionType: oneOf(
    ..."true-false choice fill-in long-fill-in matching performance sequencing likert numeric other".split(" "),
  ),
  correctResponsesPattern: listOf(text),
  choices: components,
  scale: components,
  source: components,
  target: components,
  steps: components,
});
const activity = object({ objectType: oneOf("Activity"), id: iri, definition }, { required: ["id"] });
const reference = object({ objectType: oneOf("StatementRef"), id: uuid }, { required: ["objectType", "id"] });

const score = object<Record<string, number>>(
  { scaled: number, raw: number, min: number, max: number },
  {
    rule({ scaled = 0, raw, min = -Infinity, max = Infinity }) {
      if (Math.abs(scaled) > 1) return fault("must have scaled between -1 and 1", "的 scaled 必须介于 -1 和 1 之间");
      if (min > max || (raw !== undefined && (raw < min || raw > max))) {
        return fault("must have min, raw and max in that order", "必须满足 min ≤ raw ≤ max");
      }
    },
  },
);

const activityList = listOf(activity);
const activities: Check = (value) => (Array.isArray(value) ? activityList : activity)(value);

const attachment = object(
  {
    usageType: iri,
    display: languageMap,
    description: languageMap,
    contentType: text,
    length: kind((value) => Number.isInteger(value) && (value as number) >= 0, "a whole number", "非负整数"),
    sha2: text,
    fileUrl: iri,
  },
  { required: ["usageType", "display", "contentType", "length", "sha2"] },
);

const shared = {
  actor,
  verb: object({ id: iri, display: languageMap }, { required: ["id"] }),
  result: object({ score, success: boolean, completion: boolean, response: text, duration, extensions }),
  context: object({
    registration: uuid,
    instructor: actor,
    team: group,
    contextActivities: object({ parent: activities, grouping: activities, category: activities, other: activities }),
    revision: text,
    platform: text,
    language,
    statement: reference,
    extensions,
  }),
  timestamp,
  attachments: listOf(attachment),
};
const required = ["actor", "verb", "object"];
const targets = { Activity: activity, Agent: agent, Group: group, StatementRef: reference };

const contextFits = ({ object: target, context }: Statement): ReturnType<Check> =>
  isActivity(target) || (context?.revision ?? context?.platform) === undefined
    ? undefined
    : fault(
        "may have context.revision and context.platform only about an activity",
        "只有对象是活动时才能带 context.revision 和 context.platform",
      );

const subStatement = object(
  { ...shared, objectType: oneOf("SubStatement"), object: byType(targets) },
  { required, rule: contextFits },
);

export const statement = object<Statement>(
  {
    ...shared,
    id: uuid,
    object: byType({ ...targets, SubStatement: subStatement }),
    stored: timestamp,
    authority: actor,
    version,
  },
  {
    required,
    rule: (value) =>
      value.verb.id === VOIDED && value.object.objectType !== "StatementRef"
        ? fault("voids, so its object must be a StatementRef", "是作废语句，其 object 必须是 StatementRef")
        : contextFits(value),
  },
);
