import { DIMENSIONS } from "@teachline/domain/frameworks";
import { KEYWORDS } from "@teachline/domain/keywords";
import { TRAINING_LIMITS } from "@teachline/domain/training";
import { z } from "zod";
import { id } from "../inputs";

const distinct = <Value>(values: Value[]): Value[] => [...new Set(values)];

export const keywordIds = z
  .array(z.enum(KEYWORDS.map((keyword) => keyword.id)))
  .max(TRAINING_LIMITS.keywords)
  .transform(distinct);
export const targetId = z.enum([...KEYWORDS, ...DIMENSIONS].map((target) => target.id));
export const creditHours = z.number().min(0).max(TRAINING_LIMITS.hours);
export const teacherIds = z.array(id).min(1).max(TRAINING_LIMITS.seats).transform(distinct);

export const byId = z.object({ id });
export const byRun = z.object({ runId: id });
export const byTeacher = z.object({ teacherId: id });
export const byUnit = z.object({ unitId: id });
