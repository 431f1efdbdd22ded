"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { PeopleView } from "@/people/people-view";
import { QueryView } from "@/ui/query-view";
import { Skeleton } from "@/ui/states";

export default function People(): ReactNode {
  const units = useQuery(useTRPC().unit.list.queryOptions());
  return (
    <QueryView query={units} skeleton={<Skeleton className="h-96" />}>
      {(tree) => <PeopleView units={tree} />}
    </QueryView>
  );
}
