import { useQuery } from "@tanstack/react-query";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { idIn } from "@/browser/address-numbers";
import { useLive } from "@/live/use-live";
import { useSession } from "@/session/use-session";
import { DeadEnd } from "@/shell/dead-end";
import { QueryView } from "@/ui/query-view";
import { Skeleton } from "@/ui/states";

export type Course = Outputs["course"]["read"] & { connected: boolean };
export type ActivitySummary = Course["activities"][number];
export type Results = Outputs["activity"]["read"];

const REST_MS = 300;
// No notice reaches a teacher when feedback comes in or a due day ends.
const REFRESH_MS = 30_000;

/** Loads the course that the address names, and keeps it and its activities' results up to date. */
export function WithCourse({ children }: { children: (course: Course) => ReactNode }): ReactNode {
  const trpc = useTRPC();
  const params = useParams<{ id: string }>();
  const valid = Object.values(params).every(idIn);
  const query = useQuery(
    trpc.course.read.queryOptions({ courseId: Number(params.id) }, { enabled: valid, refetchInterval: REFRESH_MS }),
  );
  const { person } = useSession();
  const { connected } = useLive(
    `person:${person.id}`,
    [trpc.course.read.pathFilter(), trpc.activity.pathFilter()],
    REST_MS,
  );
  if (!valid) return <DeadEnd kind="not-found" />;
  return (
    <QueryView query={query} skeleton={<Skeleton className="h-96" />}>
      {(course) => children({ ...course, connected })}
    </QueryView>
  );
}
