import { nearestPage, rowsOfPage } from "@teachline/domain/paging";
import { termOf } from "@teachline/domain/terms";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, type Person, requireRole } from "../../access/actor";
import { findVisibleUnit, teachersFollowedBy } from "../../access/visibility";
import type { Context } from "../../context";
import { day, id, page } from "../../inputs";
import { readSettings } from "../../installation/read-settings";
import { currentlyIn } from "../../people/membership";
import type { Page } from "../../people/search";
import { inTerm } from "../assignment/scope";
import { loadSharedLessons } from "./load-shared-lessons";
import {
  type Agreement,
  type Figures,
  MIN_LESSONS,
  MIN_LESSONS_OF_OBSERVER,
  measureAgreement,
  type ObserverSeverity,
  withEstimate,
} from "./measure-agreement";

/** `term` is any day of it; without one, every lesson counts. Without `page`, every observer comes. */
export const agreementInput = z.object({ unitId: id, term: day.optional(), page: page.unwrap().optional() });

const PAGE_SIZE = 50;

const NEEDED = { lessons: MIN_LESSONS, lessonsOfObserver: MIN_LESSONS_OF_OBSERVER };
type Needed = { needed: typeof NEEDED };

/** `groups` counts the linked groups of all the observers. */
type Observers = { observers: ObserverSeverity[]; groups: number; paging: Omit<Page<never>, "rows"> };

/** How well observers agree on the lessons of a unit's teachers. The whole institution's includes those who have left. */
export async function readAgreement(
  context: Context,
  actor: Actor,
  input: z.infer<typeof agreementInput>,
): Promise<Omit<Agreement, "observers"> & Observers & Needed> {
  const unit = await findVisibleUnit(context.db, actor, input.unitId);
  const { rootUnitId, termStartMonths } = await readSettings(context);
  const teachers = unit.id === rootUnitId ? teachersFollowedBy(actor) : currentlyIn(unit.id);
  const days = input.term ? inTerm(sql`day`, termOf(input.term, termStartMonths)) : sql`true`;
  const { observers, ...figures } = measureAgreement(await loadSharedLessons(context, teachers, days));
  const total = observers.length;
  const pageSize = input.page ? PAGE_SIZE : Math.max(1, total);
  const paging = { page: nearestPage(input.page ?? 1, total, pageSize), pageSize, total };
  return {
    ...figures,
    observers: rowsOfPage(observers, paging.page, pageSize).map(withEstimate),
    groups: new Set(observers.map(({ group }) => group)).size,
    paging,
    needed: NEEDED,
  };
}

/** It takes no filter: a narrow one would give away a co-observer's scores. */
export async function readOwnAgreement(
  context: Context,
  actor: Person,
): Promise<{ overall: Figures; own: ObserverSeverity | null } & Needed> {
  requireRole(actor, "observer");
  const { overall, observers } = measureAgreement(await loadSharedLessons(context, sql`true`, sql`true`));
  const own = observers.find(({ rater }) => rater === actor.staffId.toLowerCase());
  return { overall, own: own ? withEstimate(own) : null, needed: NEEDED };
}
