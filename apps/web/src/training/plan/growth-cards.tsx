import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { ErrorNotice } from "@/ui/notice";
import { AdviceCard } from "./advice-card";
import { GoalsCard } from "./goals-card";
import { RecordCard } from "./record-card";

/** On a trajectory: what next for the teacher, and for a head the teacher's shared goals and training. */
export function GrowthCards({ teacherId, own }: { teacherId: number; own: boolean }): ReactNode {
  const { data, error } = useQuery(useTRPC().training.plan.queryOptions({ teacherId }, { enabled: !own }));
  if (own) return <AdviceCard linked />;
  if (!data) return <ErrorNotice error={error} />;
  return (
    <>
      {data.goals.length > 0 && <GoalsCard goals={data.goals} own={false} />}
      {data.enrolments.length > 0 && <RecordCard enrolments={data.enrolments} />}
    </>
  );
}
