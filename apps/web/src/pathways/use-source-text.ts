import type { CaseSource } from "@teachline/domain/pathways";
import { useTranslations } from "next-intl";
import { useFormat } from "@/i18n/use-format";

/** Says where an analysis's cases came from, and how many there are. */
export function useSourceText(): (source: CaseSource, count: number) => string {
  const t = useTranslations("pathways.source");
  const format = useFormat();
  return (source, count) => {
    if (source.kind === "file") return t("file", { count, name: source.name });
    if (source.kind === "simulated") return t("simulated", { count });
    return t("units", { count, period: format.term({ start: source.from, end: source.to }) });
  };
}
