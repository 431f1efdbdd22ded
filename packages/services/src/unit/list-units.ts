import { select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { type Actor, requireRole } from "../access/actor";
import { unitsVisibleTo } from "../access/visibility";
import type { Context } from "../context";
import { byName } from "../people/name-order";
import type { Unit } from "./insert-unit";

export type ListedUnit = Unit & { members: number };

/** The actor's part of the tree: each unit before those below it, and neighbours in name order. */
export async function listUnits({ db }: Context, actor: Actor): Promise<ListedUnit[]> {
  requireRole(actor, "head", "administrator");
  const units = await select<ListedUnit>(
    db,
    sql`select id, parent_id as "parentId", name, path,
          (select count(*)::int from memberships where unit_id = units.id and until_day is null) as members
        from units where ${unitsVisibleTo(actor)}`,
  );
  const ids = new Set(units.map((unit) => unit.id));
  const children = new Map<number | null, ListedUnit[]>();
  for (const unit of units.sort(byName)) {
    const parentId = unit.parentId !== null && ids.has(unit.parentId) ? unit.parentId : null;
    children.set(parentId, [...(children.get(parentId) ?? []), unit]);
  }
  const below = (parentId: number | null): ListedUnit[] =>
    (children.get(parentId) ?? []).flatMap((unit) => [unit, ...below(unit.id)]);
  return below(null);
}
