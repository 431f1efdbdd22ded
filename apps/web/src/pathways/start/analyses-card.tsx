import { useQuery } from "@tanstack/react-query";
import { Waypoints } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { QueryView } from "@/ui/query-view";
import { EmptyState, Skeleton } from "@/ui/states";
import { useSourceText } from "../use-source-text";

export function AnalysesCard(): ReactNode {
  const t = useTranslations("pathways");
  const format = useFormat();
  const sourceText = useSourceText();
  const query = useQuery(useTRPC().pathway.list.queryOptions());
  const empty = (
    <EmptyState icon={Waypoints} title={t("list.empty")}>
      {t("list.emptyText")}
    </EmptyState>
  );
  return (
    <Card title={t("list.title")} description={t("list.description")}>
      <QueryView
        query={query}
        skeleton={<Skeleton className="h-20" />}
        isEmpty={(all) => all.length === 0}
        empty={empty}
      >
        {(analyses) => (
          <ul className="divide-y" data-testid="analyses">
            {analyses.map(({ id, title, isExample, source, cases, savedAt }) => (
              <li key={id} className="wrap-anywhere py-3 first:pt-0 last:pb-0">
                <Link
                  href={`/pathways/${id}`}
                  className="link mr-2 font-medium"
                  data-testid={isExample ? "example" : "analysis"}
                >
                  {isExample ? t("exampleTitle") : title}
                </Link>
                {source.kind === "simulated" && <Badge tone="accent">{t("simulated")}</Badge>}
                <p className="mt-0.5 text-muted">
                  {format.facts(
                    sourceText(source, cases),
                    !isExample && t("list.savedAt", { when: format.instant(savedAt) }),
                  )}
                </p>
              </li>
            ))}
          </ul>
        )}
      </QueryView>
    </Card>
  );
}
