import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { checkForm } from "../form/check-form";
import { countItemsOn } from "../form/count-items";
import { STAGES } from "../form/form";
import { formSchema } from "../form/form-schema";
import { untranslated } from "../form/form-texts";
import { DEFAULT_FRAMEWORK, DIMENSIONS } from "../frameworks";
import { BUILT_IN_INSTRUMENTS, CAMPUS_LIFE, COURSE_FEEDBACK } from "../instruments";

/** An installation stores each version once. To change an instrument, raise its version and add a line here. */
const RELEASED = {
  "self-assessment 1": "72653156c76f54bf",
  "lesson-observation 1": "3e07b1d158210eb8",
  "resource-review 1": "0e3e9a0e1c6e0dd7",
  "interview-guide 1": "4f4b570c27688e55",
  "course-feedback 1": "6ae803ca6d960b4d",
  "campus-life 1": "0ae3fd21ac7ab19b",
};

test.each(BUILT_IN_INSTRUMENTS)("$id has not changed without a new version", (instrument) => {
  const hash = createHash("sha256").update(JSON.stringify(instrument)).digest("hex").slice(0, 16);
  expect(hash).toBe(RELEASED[`${instrument.id} ${instrument.version}`]);
});

test.each(BUILT_IN_INSTRUMENTS)(
  "$id could be published, and is whole in both languages",
  ({ id, version, kind, ...form }) => {
    expect(checkForm(formSchema.parse(form), kind)).toEqual([]);
    expect([...untranslated(form, "en"), ...untranslated(form, "zh")]).toEqual([]);
  },
);

test("course feedback covers the five stages, and each default dimension with at least three items", () => {
  expect(COURSE_FEEDBACK.sections.flatMap(({ stage }) => stage ?? [])).toEqual(STAGES);
  for (const dimension of DEFAULT_FRAMEWORK.dimensions)
    expect(countItemsOn(COURSE_FEEDBACK, dimension)).toBeGreaterThanOrEqual(3);
});

test("what students say of campus life is evidence about no teacher", () => {
  expect(DIMENSIONS.filter((dimension) => countItemsOn(CAMPUS_LIFE, dimension) > 0)).toEqual([]);
});
