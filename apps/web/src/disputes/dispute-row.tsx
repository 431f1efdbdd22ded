import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TeacherLink } from "@/cohorts/teacher-link";
import { useFormat } from "@/i18n/use-format";
import { SourceIcon } from "@/levels/source-icon";
import { Ratings, WithheldRatings } from "@/trajectory/evidence/ratings";
import { Badge } from "@/ui/badge";
import { Notice } from "@/ui/notice";
import { type Dispute, SettleDispute, WithdrawDispute } from "./dispute-actions";

const TONES = { open: "warning", upheld: "positive", rejected: "neutral", withdrawn: "neutral" } as const;

function Words({ caption, text }: { caption: string; text: string }): ReactNode {
  return (
    <figure className="border-l-2 pl-3">
      <figcaption className="text-muted text-xs">{caption}</figcaption>
      <blockquote className="wrap-anywhere max-w-3xl whitespace-pre-wrap">{text}</blockquote>
    </figure>
  );
}

export function DisputeRow({ dispute, own }: { dispute: Dispute; own: boolean }): ReactNode {
  const t = useTranslations();
  const format = useFormat();
  const { id, teacher, source, day, raterName, status, withheld, closedAt, settler, decision, ownRating } = dispute;
  const isOpen = status === "open";
  return (
    <li
      className="grid gap-x-6 gap-y-3 border-t py-4 last:pb-0 md:grid-cols-[14rem_1fr]"
      data-testid="dispute-row"
      data-status={status}
    >
      <div className="flex min-w-0 gap-3">
        <SourceIcon source={source} />
        <div className="wrap-anywhere min-w-0">
          <h3 className="font-medium leading-tight">
            {own ? t(`common.sources.${source}`) : <TeacherLink {...teacher} />}
          </h3>
          <p className="mt-0.5 text-muted text-xs">
            {format.facts(!own && t(`common.sources.${source}`), format.day(day))}
          </p>
          {raterName && <p className="text-muted text-xs">{t("trajectory.evidence.by", { name: raterName })}</p>}
          <Badge tone={TONES[status]} className="mt-1.5">
            {t(`disputes.statuses.${status}`)}
          </Badge>
        </div>
      </div>
      <div className="flex min-w-0 flex-col gap-3">
        <Ratings sitting={{ ...dispute, disputed: [] }} />
        <WithheldRatings count={withheld} />
        {dispute.observationIds.map((sheetId) => (
          <Link key={sheetId} href={`/observations/${sheetId}`} className="link self-start">
            {t("observations.record.link")}
          </Link>
        ))}
        <Words caption={t("disputes.reasonOf", { when: format.instant(dispute.createdAt) })} text={dispute.reason} />
        {decision && closedAt && (
          <Words
            caption={t("disputes.decisionOf", { when: format.facts(settler?.name, format.instant(closedAt)) })}
            text={decision}
          />
        )}
        {isOpen && !dispute.counts && <Notice>{t("disputes.gone")}</Notice>}
        {dispute.stranded && (
          <Notice tone="warning" data-testid="stranded">
            {t("disputes.stranded")}
          </Notice>
        )}
        {isOpen && !own && ownRating && !dispute.stranded && <Notice>{t("disputes.ownRating")}</Notice>}
        {isOpen && (own || !ownRating) && (
          <div className="flex flex-wrap gap-2 print:hidden">
            {own ? <WithdrawDispute id={id} /> : <SettleDispute dispute={dispute} />}
          </div>
        )}
      </div>
    </li>
  );
}
