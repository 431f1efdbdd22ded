import type { Database } from "@teachline/db/connect";
import { units } from "@teachline/db/schema/people";
import type { RosterChanges } from "@teachline/domain/roster-changes";
import { byName } from "../../people/name-order";
import type { Edit } from "../plan-roster";
import type { Departures } from "./see-off";

const MAX_LISTED = 200;

type Someone = Pick<Edit, "staffId" | "name" | "unitId"> & Partial<Pick<Edit, "before">>;

export async function describeChanges(tx: Database, edits: Edit[], departures: Departures): Promise<RosterChanges> {
  const names = new Map<number | null, string>((await tx.select().from(units)).map(({ id, name }) => [id, name]));
  const list = (people: Someone[]): RosterChanges["joins"] => ({
    count: people.length,
    people: people
      .toSorted(byName)
      .slice(0, MAX_LISTED)
      .map(({ staffId, name, unitId, before }) => ({
        staffId,
        name,
        unit: names.get(unitId) ?? "",
        ...(before?.unitId && { from: names.get(before.unitId) }),
      })),
  });
  const staying = edits.filter((edit) => !edit.left);
  const leavers = staying.filter(({ before }) => before?.unitId === null);
  return {
    leaves: list(departures.left),
    joins: list(staying.filter(({ before }) => !before)),
    moves: list(staying.filter(({ before, unitId }) => before?.unitId && before.unitId !== unitId)),
    returns: list(leavers.filter(({ unitId }) => unitId !== null)),
    spared: list(departures.spared),
    missing: list(departures.missing),
    stayAway: list(leavers.filter(({ unitId }) => unitId === null)),
  };
}
