import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { LevelBar } from "@/levels/level-bar";
import { Td, Th } from "@/ui/table";
import { bandRange, type Score } from "./report";

/** The headings of a download's `scoreCells`. */
export function useScoreColumns(): string[] {
  const t = useTranslations("feedbackReport");
  return [t("columns.score"), t("columns.low"), t("columns.high"), t("band")];
}

export function ScoreHeadings(): ReactNode {
  const t = useTranslations("feedbackReport");
  return (
    <>
      <Th numeric>{t("columns.score")}</Th>
      <Th className="whitespace-nowrap sm:w-1/4">{t("columns.interval")}</Th>
      <Th>{t("band")}</Th>
    </>
  );
}

export function ScoreCells({ score }: { score: Score | null }): ReactNode {
  const t = useTranslations("feedbackReport");
  const format = useFormat();
  if (!score) {
    return (
      <Td colSpan={3} className="text-muted">
        {t("tooFew")}
      </Td>
    );
  }
  return (
    <>
      <Td numeric className="font-semibold">
        {score.value.toFixed(1)}
      </Td>
      <Td>
        <span className="flex items-center gap-3">
          <LevelBar estimate={{ ...score, level: score.value }} className="grow max-sm:hidden" />
          <span className="w-12 shrink-0 whitespace-nowrap text-muted text-xs tabular-nums">
            {format.interval(score)}
          </span>
        </span>
      </Td>
      <Td className="whitespace-nowrap tabular-nums">{bandRange(score)}</Td>
    </>
  );
}
