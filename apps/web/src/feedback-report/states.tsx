import { Hourglass, MessagesSquare, ShieldCheck } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { Notice } from "@/ui/notice";
import { EmptyState, Skeleton } from "@/ui/states";
import { type Report, reportPath, type ScopeInput } from "./report";

export function Loading(): ReactNode {
  return (
    <div className="grid gap-4 wide:grid-cols-3">
      <Skeleton />
      <Skeleton />
      <Skeleton />
      <Skeleton className="h-80 wide:col-span-3" />
    </div>
  );
}

export function NoReports({ follows }: { follows: boolean }): ReactNode {
  const t = useTranslations("feedbackReport.none");
  return (
    <Card>
      <EmptyState
        icon={MessagesSquare}
        title={t("title")}
        action={follows && <ButtonLink href="/campaigns">{t("action")}</ButtonLink>}
      >
        {t(follows ? "head" : "teacher")}
      </EmptyState>
    </Card>
  );
}

export function StillOpen({ report: { campaign, turnout }, follows }: { report: Report; follows: boolean }): ReactNode {
  const t = useTranslations("feedbackReport.open");
  const format = useFormat();
  const { today } = useSession();
  return (
    <Card>
      <EmptyState
        icon={Hourglass}
        testId="feedback-open"
        title={campaign.opensOn > today ? t("planned", { day: format.day(campaign.opensOn) }) : t("title")}
        action={follows && <ButtonLink href={`/campaigns/${campaign.id}`}>{t("action")}</ButtonLink>}
      >
        {t("body", { answered: turnout.answered, asked: turnout.asked, day: format.day(campaign.closesOn) })}
      </EmptyState>
    </Card>
  );
}

export function TooFew({ report: { turnout, scope } }: { report: Report }): ReactNode {
  const t = useTranslations("feedbackReport");
  const { answered, asked } = turnout;
  const count = asked > 0 && !scope.unverified && t("withheld.answered", { answered, asked });
  return (
    <Card>
      <EmptyState icon={ShieldCheck} testId="feedback-too-few" title={t("tooFew")}>
        {useFormat().sentences(count, t("withheld.body"))}
      </EmptyState>
    </Card>
  );
}

export function UnverifiedNotice({ report: { turnout }, scope }: { report: Report; scope: ScopeInput }): ReactNode {
  const t = useTranslations("feedbackReport.unverified");
  const { unverified } = scope;
  if (!unverified && turnout.apart === 0) {
    return turnout.unverified > 0 && <Notice>{t("trusted", { count: turnout.unverified })}</Notice>;
  }
  return (
    <Notice tone={unverified ? "warning" : "neutral"} data-testid="feedback-unverified">
      {unverified ? t("shown") : t("apart", { count: turnout.apart })}{" "}
      <Link className="link print:hidden" href={reportPath({ ...scope, unverified: !unverified })}>
        {t(unverified ? "back" : "show")}
      </Link>
    </Notice>
  );
}
