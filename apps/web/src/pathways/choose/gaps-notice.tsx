import { findGaps } from "@teachline/domain/pathways";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { useWalk } from "../walk";

/** Names every case that lacks a chosen value, and leaves them all out in one click. */
export function GapsNotice(): ReactNode {
  const t = useTranslations("pathways.gaps");
  const format = useFormat();
  const { saved, settings, edit, columns, cases } = useWalk();
  const gaps = findGaps(saved.snapshot, settings);
  if (gaps.length === 0) return null;
  const leaveOut = (): void =>
    edit({ leftOut: [...settings.leftOut, ...gaps.map(({ position }) => position)].sort((a, b) => a - b) });
  return (
    <Notice tone="warning" data-testid="gaps">
      <p className="font-medium">{t("title", { count: gaps.length })}</p>
      <ul className="my-1.5 flex flex-col gap-1">
        {columns.map((column) => {
          const names = gaps.flatMap((gap) => (gap.columns.includes(column) ? gap.name : []));
          const line = t("line", { column: format.text(column.title), names: format.list(names) });
          return names.length > 0 && <li key={column.key}>{line}</li>;
        })}
      </ul>
      <p>{format.sentences(saved.snapshot.source.kind === "units" && t("why"), t("advice"))}</p>
      {cases.length - gaps.length >= 2 ? (
        <Button size="small" className="mt-2 print:hidden" data-testid="leave-out" onClick={leaveOut}>
          {t("leaveOut", { count: gaps.length })}
        </Button>
      ) : (
        <p className="mt-1.5 font-medium">{t("tooMany")}</p>
      )}
    </Notice>
  );
}
