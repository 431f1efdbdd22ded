import { ChevronRight } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { type Report, reportPath, type ScopeInput } from "./report";

/** Whom and when the report is about, under the way back to the wider reports. */
export function Subject({ report: { campaign, scope } }: { report: Report }): ReactNode {
  const t = useTranslations("feedbackReport");
  const format = useFormat();
  const whole = { campaignId: campaign.id, unverified: scope.unverified };
  const steps: { name: string; to: ScopeInput }[] = [
    ...scope.units.map(({ id, name }) => ({ name, to: { ...whole, unitId: id } })),
    ...(scope.teacher ? [{ name: scope.teacher.name, to: { ...whole, teacherId: scope.teacher.id } }] : []),
  ];
  if (steps.length === 0) steps.push({ name: t("followed"), to: whole });
  const name = scope.course ?? steps.pop()?.name;
  const dates = t("closed", { from: format.day(campaign.opensOn), to: format.day(campaign.closesOn) });
  return (
    <div>
      {steps.length > 0 && (
        <nav aria-label={t("breadcrumb")} className="mb-1">
          <ol className="flex flex-wrap items-center gap-1">
            {steps.map(({ name, to }) => (
              <li key={reportPath(to)} className="flex items-center gap-1">
                <Link href={reportPath(to)} className="link py-0.5">
                  {name}
                </Link>
                <ChevronRight className="size-3.5 text-muted" />
              </li>
            ))}
          </ol>
        </nav>
      )}
      <h2 className="wrap-anywhere font-semibold text-xl" data-testid="feedback-subject">
        {name}
      </h2>
      <p className="text-muted">{format.facts(campaign.title, dates, campaign.imported && t("imported"))}</p>
    </div>
  );
}
