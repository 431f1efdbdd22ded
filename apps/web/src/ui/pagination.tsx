import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Button } from "./button";

type PaginationProps = {
  /** Counted from 1. */
  page: number;
  pageSize: number;
  total: number;
  onChange: (page: number) => void;
  /** Names the list, on a page that has several. */
  list?: string;
};

export function Pagination({ page, pageSize, total, onChange, list }: PaginationProps): ReactNode {
  const t = useTranslations("common.pagination");
  const { count, facts } = useFormat();
  if (total <= pageSize && page === 1) return null;
  const from = Math.min((page - 1) * pageSize + 1, total);
  const to = Math.min(page * pageSize, total);
  return (
    <nav aria-label={facts(list, t("label"))} className="mt-4 flex items-center gap-2">
      <p className="grow text-muted tabular-nums">
        {t("range", { from: count(from), to: count(to), total: count(total) })}
      </p>
      <Button size="icon" aria-label={t("previous")} disabled={page <= 1} onClick={() => onChange(page - 1)}>
        <ChevronLeft />
      </Button>
      <Button size="icon" aria-label={t("next")} disabled={to >= total} onClick={() => onChange(page + 1)}>
        <ChevronRight />
      </Button>
    </nav>
  );
}
