import { enoughSentences, gapOf, THIN_BELOW } from "@teachline/domain/indicator-coverage";
import { INDICATORS } from "@teachline/domain/indicators";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { Notice } from "@/ui/notice";
import { LabelName, useLabelName } from "../labels";
import type { Coverage, Material } from "../use-indicators";
import type { Opened } from "./results";

type GapsCardProps = { document: Material; coverage: Coverage; onOpen: (opened: Opened) => void };

export function GapsCard({ document, coverage: { indicators, sentences }, onOpen }: GapsCardProps): ReactNode {
  const t = useTranslations("indicators.gaps");
  const format = useFormat();
  const nameOf = useLabelName();
  const [, setFilters] = useUrlFilters({ view: "results", indicator: "" });
  const enough = enoughSentences(indicators);
  const lists = (["absent", "thin"] as const).map((kind) => ({
    kind,
    found: INDICATORS.filter((indicator) => gapOf(indicators, indicator) === kind),
  }));
  return (
    <Card
      title={t("title")}
      description={t("rule", { enough, fewest: THIN_BELOW.sentences, parts: 1 / THIN_BELOW.share })}
      className="break-inside-avoid"
      data-testid="gaps"
    >
      {sentences.read < INDICATORS.length * THIN_BELOW.sentences && (
        <Notice className="mb-4">{t("short", { read: sentences.read })}</Notice>
      )}
      <div className="grid gap-x-10 gap-y-4 md:grid-cols-2 print:grid-cols-2">
        {lists.map(({ kind, found }) => (
          <div key={kind}>
            <h3 className="mb-1 border-b pb-2 font-semibold">{format.facts(t(kind), format.count(found.length))}</h3>
            {found.length === 0 && <p className="py-1.5 text-muted">{t(`no.${kind}`)}</p>}
            <ul>
              {found.map((indicator) => {
                const { counted, different, uncertain } = indicators[indicator];
                return (
                  <li key={indicator} className="flex flex-wrap items-baseline gap-x-3 py-1.5">
                    <button
                      type="button"
                      className="text-left font-medium hover:underline"
                      onClick={() => onOpen({ indicator })}
                    >
                      <LabelName label={indicator} />
                    </button>
                    <span className="grow text-muted text-xs">
                      {format.facts(
                        counted > 0 && t(counted > different ? "repeated" : "sentences", { counted, different }),
                        uncertain > 0 && t("uncertain", { count: uncertain }),
                      )}
                    </span>
                    {document.mayCorrect && (
                      <button
                        type="button"
                        className="link ml-auto text-xs print:hidden"
                        aria-label={format.facts(t("check"), nameOf(indicator))}
                        onClick={() => setFilters({ view: "review", indicator })}
                      >
                        {t("check")}
                      </button>
                    )}
                  </li>
                );
              })}
            </ul>
          </div>
        ))}
      </div>
    </Card>
  );
}
