import type { Outputs } from "../../api/trpc";

export type Unit = Outputs["unit"]["list"][number];

/** "Engineering › Mechanics", since two units may share a name. The institution is named only when it is the unit. */
export function unitPath(units: Unit[], unitId: number): string {
  const path = units.find(({ id }) => id === unitId)?.path ?? [];
  return (path.length > 1 ? path.slice(1) : path).map((step) => units.find(({ id }) => id === step)?.name).join(" › ");
}

/** Those in the unit itself and in every unit below it. */
export function membersWithin(units: Unit[], unitId: number): number {
  return units.reduce((sum, { path, members }) => (path.includes(unitId) ? sum + members : sum), 0);
}
