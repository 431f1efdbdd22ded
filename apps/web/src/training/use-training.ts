import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Day } from "@teachline/domain/calendar";
import { useState } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";

export type Entry = Outputs["training"]["catalogue"][number];
export type Run = Entry["runs"][number];
export type Plan = Outputs["training"]["plan"];

/** The reader's own plan, which only a teacher has. */
export function useOwnPlan(): UseQueryResult<Plan, unknown> {
  const { person } = useSession();
  const enabled = person.roles.includes("teacher");
  return useQuery(useTRPC().training.plan.queryOptions({ teacherId: person.id }, { enabled }));
}

export function useDates(): (span: { startsOn: Day; endsOn: Day | null }) => string {
  const { day } = useFormat();
  return ({ startsOn, endsOn }) =>
    endsOn && endsOn !== startsOn ? `${day(startsOn)} – ${day(endsOn)}` : day(startsOn);
}

export const seatsLeft = ({ seats, taken }: Run): number => Math.max(0, (seats ?? 0) - taken);

/** Every run with its course, the latest first. */
export function allRuns(catalogue: Entry[]): (Run & { entry: Entry })[] {
  return catalogue
    .flatMap((entry) => entry.runs.map((run) => ({ ...run, entry })))
    .sort((a, b) => b.startsOn.localeCompare(a.startsOn));
}

type Checked = { checked: boolean; onChange: () => void };
export type Selection = { ids: number[]; one: (id: number) => Checked; all: Checked; clear: () => void };

/** Ticks in a list. Only what the list offers now counts as ticked. */
export function useSelection(offered: number[]): Selection {
  const [ticked, setTicked] = useState(new Set<number>());
  const ids = offered.filter((id) => ticked.has(id));
  const everything = ids.length > 0 && ids.length === offered.length;
  return {
    ids,
    one: (id) => ({
      checked: ticked.has(id),
      onChange: () =>
        setTicked(new Set(ticked.has(id) ? [...ticked].filter((other) => other !== id) : [...ticked, id])),
    }),
    all: { checked: everything, onChange: () => setTicked(new Set(everything ? [] : offered)) },
    clear: () => setTicked(new Set()),
  };
}
