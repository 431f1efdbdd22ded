import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Td, Th } from "@/ui/table";
import { GRADES } from "./report";

const COLORS = ["bg-negative", "bg-negative/45", "bg-line-strong/45", "bg-accent/50", "bg-accent"];

export function GradeLegend({ labels }: { labels: string[] }): ReactNode {
  return (
    <ul className="mb-2 flex flex-wrap gap-x-4 gap-y-1 text-muted text-xs">
      {GRADES.map((grade) => (
        <li key={grade} className="flex items-center gap-1.5">
          <span className={clsx("size-2.5 rounded-xs", COLORS[grade])} />
          {grade} {labels[grade]}
        </li>
      ))}
    </ul>
  );
}

export function GradeBar({ shares }: { shares: number[] }): ReactNode {
  const t = useTranslations("feedbackReport.columns");
  const format = useFormat();
  const label = format.facts(...shares.map((share, grade) => `${t("grade", { grade })}: ${format.percent(share)}`));
  return (
    <span role="img" aria-label={label} className="mt-1.5 flex h-2 gap-px overflow-hidden rounded-full">
      {GRADES.filter((grade) => shares[grade]).map((grade) => (
        <span key={grade} className={COLORS[grade]} style={{ width: `${100 * (shares[grade] ?? 0)}%` }} />
      ))}
    </span>
  );
}

export function GradeHeadings(): ReactNode {
  return GRADES.map((grade) => (
    <Th key={grade} numeric className="w-12 px-1.5!">
      {grade}
    </Th>
  ));
}

export function GradeCells({ shares }: { shares: number[] }): ReactNode {
  const { percent } = useFormat();
  return GRADES.map((grade) => (
    <Td key={grade} numeric className="px-1.5! text-muted">
      {percent(shares[grade] ?? 0)}
    </Td>
  ));
}
