import { useMutation } from "@tanstack/react-query";
import { PATHWAY_LIMITS } from "@teachline/domain/pathways";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { oneOf, useUrlFilters } from "@/browser/use-url-filters";
import { Card } from "@/ui/card";
import { Segmented } from "@/ui/segmented";
import { TableDrop } from "../table-drop";
import { FromUnits } from "./from-units";

const SOURCES = ["units", "file"] as const;

export function StartCard(): ReactNode {
  const t = useTranslations("pathways.start");
  const router = useRouter();
  const [filters, setFilters] = useUrlFilters({ cases: "units" });
  const source = oneOf(filters.cases, SOURCES) ?? "units";
  const open = ({ analysisId }: { analysisId: number }): void => router.push(`/pathways/${analysisId}`);
  const upload = useMutation(useTRPC().pathway.fromFile.mutationOptions({ onSuccess: open }));
  const options = SOURCES.map((value) => ({ value, label: t(`sources.${value}`) }));
  return (
    <Card
      title={t("title")}
      description={t("description")}
      actions={
        <Segmented
          label={t("source")}
          options={options}
          value={source}
          onChange={(cases) => setFilters({ cases })}
          testId="source"
        />
      }
    >
      {source === "units" ? (
        <FromUnits onStarted={open} />
      ) : (
        <div className="flex flex-col gap-3">
          <p className="max-w-2xl">{t("fileText", { cases: PATHWAY_LIMITS.cases })}</p>
          <TableDrop upload={upload} />
        </div>
      )}
    </Card>
  );
}
