import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DisputedBadge } from "@/disputes/dispute-marks";
import { RaiseDispute } from "@/disputes/raise-dispute";
import { useFormat } from "@/i18n/use-format";
import { Change } from "@/levels/change";
import { isFlat } from "@/levels/movement";
import { SourceIcon } from "@/levels/source-icon";
import { DimensionLabel } from "@/levels/target-name";
import { Ratings, type Sitting, WithheldRatings } from "./ratings";

function Effects({ changes }: Pick<Sitting, "changes">): ReactNode {
  const t = useTranslations("trajectory.evidence");
  const format = useFormat();
  if (!changes) return <p className="text-muted">{t("unscored")}</p>;
  const moved = changes.filter(({ from, to }) => from === null || !isFlat(to - from));
  if (moved.length === 0) return <p className="text-muted">{t("noEffect")}</p>;
  return (
    <ul aria-label={t("effect")} className="grid gap-1">
      {moved.map(({ dimension, from, to }) => (
        <li key={dimension} className="flex items-center justify-between gap-3">
          <DimensionLabel id={dimension} />
          {from === null ? (
            <span className="whitespace-nowrap font-medium">{t("firstLevel", { level: format.level(to) })}</span>
          ) : (
            <Change points={to - from} />
          )}
        </li>
      ))}
    </ul>
  );
}

export function SittingRow({ sitting, own }: { sitting: Sitting; own?: boolean }): ReactNode {
  const t = useTranslations();
  const format = useFormat();
  const { day, source, raterName, withheld, notes, imported, changes } = sitting;
  return (
    <li
      data-testid="sitting"
      data-source={source}
      className="grid gap-x-6 gap-y-3 border-t py-4 md:grid-cols-[11rem_1fr_13rem] lg:grid-cols-[14rem_1fr_15rem]"
    >
      <div className="flex min-w-0 gap-3">
        <SourceIcon source={source} />
        <div className="wrap-break-word min-w-0">
          <h3 className="font-medium leading-tight">{t(`common.sources.${source}`)}</h3>
          <p className="mt-0.5 text-muted text-xs">
            <time dateTime={day}>{format.day(day)}</time>
            {imported && ` · ${t("trajectory.evidence.imported")}`}
          </p>
          {raterName && <p className="text-muted text-xs">{t("trajectory.evidence.by", { name: raterName })}</p>}
          {sitting.disputed.includes(null) && <DisputedBadge className="mt-1.5" />}
        </div>
      </div>
      <div className="flex min-w-0 flex-col gap-2">
        {sitting.quizzes.map(format.text).map((title) => (
          <p key={title} className="wrap-break-word font-medium" data-testid="quiz-title">
            {t("assessments.quiz.named", { title })}
          </p>
        ))}
        <Ratings sitting={sitting} />
        <WithheldRatings count={withheld} />
        {notes.map((note) => (
          <blockquote key={note} className="wrap-break-word whitespace-pre-line border-l-2 pl-3 text-muted">
            {note}
          </blockquote>
        ))}
        {sitting.observationIds.map((id) => (
          <Link key={id} href={`/observations/${id}`} className="link self-start" data-testid="open-sheet">
            {t("observations.record.link")}
          </Link>
        ))}
        {sitting.submissions.map(({ id, title }) => (
          <Link key={id} href={`/assessments/submissions/${id}`} className="link wrap-anywhere self-start">
            {t("assessments.evidenceLink", { title })}
          </Link>
        ))}
        {sitting.interviewIds.map((id) => (
          <Link key={id} href={`/interviews/${id}`} className="link self-start" data-testid="open-interview">
            {t("interviews.notes.link")}
          </Link>
        ))}
        {own && (
          <RaiseDispute
            sitting={sitting}
            targets={sitting.items.map(({ target }) => target)}
            disputed={sitting.disputed}
          />
        )}
      </div>
      <div className="text-xs">
        <Effects changes={changes} />
      </div>
    </li>
  );
}
