import type { Day } from "@teachline/domain/calendar";
import type { Outputs } from "../../api/trpc";

export type Person = Outputs["people"]["list"]["rows"][number];

export function headedUnitIds({ grants }: Person): number[] {
  return grants.filter(({ role }) => role === "head").map(({ unitId }) => unitId);
}

/** The day of their latest move, leaving or return. */
export function lastChange({ memberships }: Person): Day | undefined {
  const latest = memberships.at(-1);
  return latest?.untilDay ?? latest?.fromDay ?? undefined;
}
