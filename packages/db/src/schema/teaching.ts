import { date, index, integer, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { identity } from "./columns";
import { imports } from "./evidence";
import { personReference } from "./people";

/** Who teaches which course to which class. Co-teachers are further rows. */
export const teaching = pgTable(
  "teaching",
  {
    id: identity(),
    /** The first day of its term when it was stored. Terms can be redrawn, so look for it between a term's ends. */
    term: date().notNull(),
    course: text().notNull(),
    class: text().notNull(),
    teacherId: personReference(),
    classSize: integer().notNull(),
    importId: integer().references(() => imports.id),
  },
  (table) => [
    uniqueIndex("teaching_pair").on(table.term, table.class, table.course, table.teacherId),
    index("teaching_teacher").on(table.teacherId, table.term),
    index("teaching_import").on(table.importId),
  ],
);
