import { FunnelX, Network, Sprout, Upload, Users } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSession } from "@/session/use-session";
import { Button, ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { EmptyState, Skeleton } from "@/ui/states";
import { useChoices } from "./filters/use-choices";

export function Loading(): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
      <Skeleton className="h-40" />
      <Skeleton className="h-40" />
      <Skeleton className="h-40" />
      <Skeleton className="h-40" />
      <Skeleton className="col-span-full h-96" />
      <Skeleton className="col-span-full h-72" />
    </div>
  );
}

function useReader(): "administrator" | "head" {
  return useSession().person.roles.includes("administrator") ? "administrator" : "head";
}

function ImportLink({ children }: { children: ReactNode }): ReactNode {
  return (
    <ButtonLink href="/data" variant="primary">
      <Upload />
      {children}
    </ButtonLink>
  );
}

export function NoUnit(): ReactNode {
  const t = useTranslations("cohorts.empty.unit");
  return (
    <Card>
      <EmptyState icon={Network} title={t("title")}>
        {t("next")}
      </EmptyState>
    </Card>
  );
}

export function NoTeachers({ isNew }: { isNew: boolean }): ReactNode {
  const t = useTranslations("cohorts");
  const reader = useReader();
  const { filters, clearFilters } = useChoices();
  return (
    <Card>
      {filters.length > 0 ? (
        <EmptyState
          icon={FunnelX}
          testId="no-match"
          title={t("empty.match")}
          action={<Button onClick={clearFilters}>{t("filters.clear")}</Button>}
        />
      ) : (
        <EmptyState
          icon={Users}
          testId="no-teachers"
          title={t(isNew ? "empty.roster.titleNew" : "empty.roster.title")}
          action={reader === "administrator" && <ImportLink>{t("empty.roster.action")}</ImportLink>}
        >
          {t(`empty.roster.${reader}`)}
        </EmptyState>
      )}
    </Card>
  );
}

export function NoEvidence({ teachers }: { teachers: number }): ReactNode {
  const t = useTranslations("cohorts.empty.evidence");
  const reader = useReader();
  return (
    <Card>
      <EmptyState
        icon={Sprout}
        testId="no-evidence"
        title={t("title", { teachers })}
        action={
          reader === "administrator" && (
            <>
              <ImportLink>{t("import")}</ImportLink>
              <ButtonLink href="/people">{t("invite")}</ButtonLink>
            </>
          )
        }
      >
        {t(reader)}
      </EmptyState>
    </Card>
  );
}

/** Stands in for a chart. */
export function NoLevels(): ReactNode {
  const t = useTranslations();
  return (
    <EmptyState icon={Sprout} testId="no-levels" title={t("common.notEnoughEvidence")}>
      {t("cohorts.empty.levels")}
    </EmptyState>
  );
}
