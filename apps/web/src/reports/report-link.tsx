import type { Day } from "@teachline/domain/calendar";
import { FileText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFramework } from "@/levels/framework-switch";
import { ButtonLink } from "@/ui/button";

type Kind = "teacher" | "cohort";

/** The address of a report, in the framework that the reader has chosen. */
export function useReportHref(): (kind: Kind, id: number, term?: Day) => string {
  const [framework] = useFramework();
  return (kind, id, term) =>
    `/reports/${kind}/${id}?${new URLSearchParams({ ...(term && { term }), framework: framework.id })}`;
}

export function ReportLink({ kind, id }: { kind: Kind; id: number }): ReactNode {
  const t = useTranslations("reports");
  const hrefOf = useReportHref();
  return (
    <ButtonLink
      href={hrefOf(kind, id)}
      prefetch={false}
      size="small"
      className="ml-1 print:hidden"
      data-testid="open-report"
    >
      <FileText />
      {t("link")}
    </ButtonLink>
  );
}
