import type { Database } from "@teachline/db/connect";
import { units } from "@teachline/db/schema/people";
import { insertUnit, type Unit } from "./insert-unit";

export type UnitTree = {
  /** Whether there was any unit below the root when it was loaded. */
  isDivided: boolean;
  /**
   * The unit that a roster's department names, created if need be; null when the name fits several.
   * The first name may be that of a unit at any depth, and each further name is of one directly below.
   */
  resolve(names: string[]): Promise<Unit | null>;
};

export async function loadUnitTree(tx: Database, rootUnitId: number): Promise<UnitTree> {
  const stored = await tx.select().from(units);
  const root = stored.find((unit) => unit.id === rootUnitId) as Unit;
  const storedIds = new Set(stored.map((unit) => unit.id));
  const byName = new Map<string, Set<Unit>>();
  const named = (name: string): Unit[] => [...(byName.get(name.toLowerCase()) ?? [])];
  const remember = (name: string, unit: Unit): Unit => {
    byName.set(name.toLowerCase(), new Set([...named(name), unit]));
    return unit;
  };
  // Present names first, so that among neighbours they win over former ones.
  for (const unit of stored) remember(unit.name, unit);
  for (const unit of stored) for (const name of unit.formerNames) remember(name, unit);

  const child = async (parent: Unit, name: string): Promise<Unit> =>
    named(name).find((unit) => unit.parentId === parent.id) ?? remember(name, await insertUnit(tx, parent, name));

  return {
    isDivided: stored.length > 1,
    async resolve([first = "", ...rest]) {
      // A path never hangs from a unit that another row of its file has just made, or row order would shape the tree.
      const candidates = named(first).filter((unit) => rest.length === 0 || storedIds.has(unit.id));
      if (candidates.length > 1 && !candidates.some((unit) => unit.parentId === root.id)) return null;
      let unit = candidates.length === 1 ? (candidates[0] as Unit) : await child(root, first);
      for (const name of rest) unit = await child(unit, name);
      return unit;
    },
  };
}
