import type { Database } from "@teachline/db/connect";
import { units } from "@teachline/db/schema/people";
import { insertUnit, type Unit } from "./insert-unit";

export type UnitTree = {
  size(): number;
  /**
   * The unit that a roster's department names, created if need be; null when the name fits several.
   * The first name may be that of a unit at any depth, and each further name is of one directly below.
   */
  resolve(names: string[]): Promise<Unit | null>;
};

export async function loadUnitTree(tx: Database, rootUnitId: number): Promise<UnitTree> {
  const byName = new Map<string, Unit[]>();
  const named = (name: string): Unit[] => byName.get(name.toLowerCase()) ?? [];
  const remember = (unit: Unit): Unit => {
    byName.set(unit.name.toLowerCase(), [...named(unit.name), unit]);
    return unit;
  };
  const stored = (await tx.select().from(units)).map(remember);
  const root = stored.find((unit) => unit.id === rootUnitId) as Unit;

  const child = async (parent: Unit, name: string): Promise<Unit> =>
    named(name).find((unit) => unit.parentId === parent.id) ?? remember(await insertUnit(tx, parent, name));

  return {
    size: () => byName.size,
    async resolve([first = "", ...rest]) {
      const candidates = named(first);
      if (candidates.length > 1 && !candidates.some((unit) => unit.parentId === root.id)) return null;
      let unit = candidates.length === 1 ? (candidates[0] as Unit) : await child(root, first);
      for (const name of rest) unit = await child(unit, name);
      return unit;
    },
  };
}
