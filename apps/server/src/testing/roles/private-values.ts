import { randomUUID } from "node:crypto";
import { selfRated } from "@teachline/services/testing/open-college";
import { expect } from "vitest";
import { formWith } from "../form-with";

const ANSWER = 2.468013;
const NOTES = "Planted: what she said in confidence.";
const DOCUMENT = "Planted: a draft that nobody else has seen.";
const GOAL_DAY = "2027-07-19";

/** Every stored value that opens an account or proves a key. */
const CREDENTIALS = `select password as value from auth_accounts where password is not null
  union all select token from auth_sessions
  union all select token_hash from invitations
  union all select token_hash from reset_links
  union all select sealed_key from second_factors
  union all select unnest(recovery_hashes) from second_factors
  union all select secret_hash from api_keys`;

const PRIVATE = [
  { name: "self-assessment answers", pattern: /(?<![\d.])2\.46801/, seenBy: ["teacher"] },
  { name: "interview notes", pattern: new RegExp(NOTES), seenBy: ["teacher", "observer"] },
  { name: "a private document", pattern: new RegExp(DOCUMENT), seenBy: ["teacher"] },
  { name: "a private goal", pattern: new RegExp(GOAL_DAY), seenBy: ["teacher"] },
  { name: "a quiz's key", pattern: /"correct": ?\[/, seenBy: ["administrator"] },
  { name: "the teacher's email", pattern: /seven@example\.org/, seenBy: ["teacher", "administrator"] },
  { name: "the administrator's email", pattern: /admin@example\.org/, seenBy: ["administrator"] },
];

export const PRIVATE_NAMES = PRIVATE.map(({ name }) => name);

/** Stores things of the teacher's that she has shared with nobody, and secrets that were shown once. */
export async function plantPrivateValues(college, { teacher, observer, administrator }, teacherId) {
  const { id } = await teacher.selfAssessment.submit({ id: randomUUID(), answers: selfRated(3) });
  // No form takes such an answer, so it can be told from every other number.
  await college.rows(`update records set answers = '${JSON.stringify(selfRated(ANSWER))}' where id = '${id}'`);
  await college.rows(`update evidence set value = ${ANSWER} where record_id = '${id}'`);
  const interview = await observer.interview.save({ id: randomUUID(), teacherId, day: "2026-10-01", notes: NOTES });
  await teacher.training.saveGoal({ target: "slide-design", level: 80, dueOn: GOAL_DAY });
  const file = formWith(new File([DOCUMENT], "draft.txt"), { title: "Draft", shared: false });
  const { documentId } = await teacher.document.add(file);
  const key = await administrator.key.create({ name: "Planted" });
  return { interviewId: interview.id, documentId, key };
}

/** Gives what names the private values in a text that `role` may not see. `secrets` are for nobody. */
export async function watchPrivateValues(college, secrets) {
  const stored = (await college.rows(CREDENTIALS)).map(({ value }) => value);
  const credentials = [...stored, ...secrets];
  const findAll = (text) => PRIVATE.filter(({ pattern }) => pattern.test(text));
  const findLeaks = (role, text) => [
    ...findAll(text).flatMap(({ name, seenBy }) => (seenBy.includes(role) ? [] : name)),
    ...(credentials.some((value) => text.includes(value)) ? ["a password's hash, a token or a secret"] : []),
  ];
  return {
    findLeaks,
    findNames: (text) => findAll(text).map(({ name }) => name),
    expectNone: (role, text, what) => expect.soft(findLeaks(role, text), `${what}, to ${role}`).toEqual([]),
  };
}
