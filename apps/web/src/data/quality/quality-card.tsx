import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { Card } from "@/ui/card";
import { QueryView } from "@/ui/query-view";
import { Skeleton } from "@/ui/states";
import { SourceTable } from "./source-table";
import { TrainingData } from "./training-data";

const POLL_MS = 30_000;

export function QualityCard(): ReactNode {
  const t = useTranslations("quality");
  const query = useQuery(useTRPC().quality.read.queryOptions(undefined, { refetchInterval: POLL_MS }));
  return (
    <Card title={t("title")} description={t("description")} data-testid="quality">
      <QueryView query={query} skeleton={<Skeleton className="h-96" />}>
        {(quality) => (
          <>
            <SourceTable quality={quality} />
            <TrainingData training={quality.training} />
          </>
        )}
      </QueryView>
    </Card>
  );
}
