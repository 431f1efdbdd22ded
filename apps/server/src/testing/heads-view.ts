import { appRouter } from "@teachline/api/router";
import { expect } from "vitest";

const TEACHER = /Teacher (Seven|Two|Three|Four)|"(007|T2|T3|T4)"/;
const RESULT = /"(levels?|estimate|forecast|scores?|mean|value|ratings?|answers|items|notes?|verdict|suited|hours)":/;
const SPREAD = /"(percentiles|histogram|points)":\[./;

/** Work is arranged by name, a shared document names its author, and an inbox keeps what it was told before. */
const NAMES_ONLY = [
  "observation.preview",
  "observation.assign",
  "observation.assignments",
  "observation.teachersProgress",
  "observation.observersProgress",
  "campaign.forms",
  "campaign.preview",
  "training.attendees",
  "document.list",
  "reminder.list",
];

/** What an answer to a head tells of single teachers: their names, or their results if it may name them. */
export function findIndividuals(path, input, answer) {
  const json = JSON.stringify(answer) ?? "";
  const found = [NAMES_ONLY.includes(path) ? RESULT : TEACHER, SPREAD].flatMap(
    (pattern) => pattern.exec(json)?.[0] ?? [],
  );
  return input?.teacherId ? [...found, "an answer about one teacher"] : found;
}

/** Calls a procedure as the head with their view of individuals off, and searches the answer. */
export async function expectNoIndividuals({ college, visitors }, path, input) {
  await college.rows("update settings set heads_see_individuals = false");
  const found = await visitors.head[appRouter._def.procedures[path]._def.type](path, input).then(
    (answer) => findIndividuals(path, input, answer),
    ({ code }) => (code === "INTERNAL_SERVER_ERROR" ? [code] : []),
  );
  await college.rows("update settings set heads_see_individuals = true");
  expect.soft(found, `${path}, for a head who may not see individuals`).toEqual([]);
}
