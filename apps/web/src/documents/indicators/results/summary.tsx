import { gapOf, MIN_CONFIDENCE } from "@teachline/domain/indicator-coverage";
import { INDICATORS } from "@teachline/domain/indicators";
import { Languages } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import { Notice } from "@/ui/notice";
import { EmptyState } from "@/ui/states";
import { shareOf } from "../labels";
import { SentenceList } from "../sentence-list";
import type { Coverage, Material } from "../use-indicators";

export function Summary({ document, coverage }: { document: Material; coverage: Coverage }): ReactNode {
  const t = useTranslations("indicators.summary");
  const format = useFormat();
  const [showsUnread, setShowsUnread] = useState(false);
  const { read, tooShort, otherLanguage } = coverage.sentences;
  if (read === 0) {
    const cause = otherLanguage > 0 ? "otherLanguage" : tooShort > 0 ? "tooShort" : "waiting";
    return (
      <Card>
        <EmptyState icon={Languages} title={t(`${cause}.title`)} testId="nothing-read">
          {t(`${cause}.body`)}
        </EmptyState>
      </Card>
    );
  }
  return (
    <>
      {!coverage.isWhole && <Notice tone="warning">{t("partial")}</Notice>}
      {otherLanguage > read && <Notice tone="warning">{t("mostlyOther")}</Notice>}
      <Card className="break-inside-avoid">
        <Figures coverage={coverage} />
        <p className="mt-4 text-muted text-xs">
          {t("rule", { confidence: format.percent(MIN_CONFIDENCE) })}{" "}
          {tooShort + otherLanguage > 0 && (
            <button
              type="button"
              className="link text-left"
              data-testid="show-unread"
              onClick={() => setShowsUnread(true)}
            >
              {t("unread", { count: tooShort + otherLanguage })}
            </button>
          )}
        </p>
      </Card>
      <Dialog wide open={showsUnread} onClose={() => setShowsUnread(false)} title={t("unreadTitle")}>
        <SentenceList document={document} filter={{ standing: "unread" }} />
      </Dialog>
    </>
  );
}

export function Figures({ coverage: { indicators, sentences } }: { coverage: Coverage }): ReactNode {
  const t = useTranslations("indicators.summary");
  const format = useFormat();
  const gaps = INDICATORS.map((indicator) => gapOf(indicators, indicator));
  const ofRead = (count: number): string =>
    t("ofRead", { share: format.percent(shareOf(count, sentences.read)), read: sentences.read });
  const figures = [
    [
      "found",
      `${gaps.filter((gap) => gap !== "absent").length} / ${INDICATORS.length}`,
      t("thin", { count: gaps.filter((gap) => gap === "thin").length }),
    ],
    ["counted", format.count(sentences.counted), ofRead(sentences.counted)],
    ["uncertain", format.count(sentences.uncertain), t("notCounted")],
    ["reviewed", format.count(sentences.reviewed), ofRead(sentences.reviewed)],
  ] as const;
  return (
    <div className="@container">
      <dl className="grid @xl:grid-cols-4 grid-cols-2 gap-4">
        {figures.map(([name, value, note]) => (
          <div key={name}>
            <dt className="text-muted">{t(name)}</dt>
            <dd className="font-semibold text-2xl tabular-nums" data-testid={`figure-${name}`}>
              {value}
            </dd>
            <dd className="text-muted text-xs">{note}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
