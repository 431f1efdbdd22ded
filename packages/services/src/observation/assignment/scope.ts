import type { Day } from "@teachline/domain/calendar";
import { type Term, termOf } from "@teachline/domain/terms";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import { findVisibleUnit, isTeacher, type VisibleUnit } from "../../access/visibility";
import type { Context } from "../../context";
import { day, id } from "../../inputs";
import { readSettings } from "../../installation/read-settings";
import { currentlyIn } from "../../people/membership";

/** `term` is any day of it. */
export const scopeInput = z.object({ unitId: id, term: day });

export type Scope = {
  unit: VisibleUnit;
  term: Term;
  today: Day;
  /** A condition on a row of `people`: a current teacher in the unit, or below it. */
  teachers: SQL;
};

/** The unit and the term that a head is arranging. */
export async function findScope(context: Context, actor: Actor, input: z.infer<typeof scopeInput>): Promise<Scope> {
  const unit = await findVisibleUnit(context.db, actor, input.unitId);
  const { today, termStartMonths } = await readSettings(context);
  const teachers = sql`(${isTeacher} and ${currentlyIn(unit.id)})`;
  return { unit, term: termOf(input.term, termStartMonths), today, teachers };
}

/** A condition on a column that holds a day of a term. */
export function inTerm(column: SQL, term: Term): SQL {
  return sql`${column} between ${term.start} and ${term.end}`;
}
