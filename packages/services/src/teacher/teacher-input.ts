import { z } from "zod";
import { frameworkId, id } from "../inputs";

export const teacherInput = z.object({ teacherId: id, framework: frameworkId });
export type TeacherInput = z.infer<typeof teacherInput>;
