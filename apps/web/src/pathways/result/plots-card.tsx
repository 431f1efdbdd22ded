import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Pagination } from "@/ui/pagination";
import { Skeleton } from "@/ui/states";
import { AnswerView } from "../notes";
import { Term } from "../term";
import { useAnswer } from "../use-answer";
import { useWords } from "../use-words";
import { useWalk } from "../walk";
import type { ShownModel } from "./shown-model";
import { XyPlot } from "./xy-plot";

const PAGE_SIZE = 12;
const TYPICAL_SHOWN = 5;

export function PlotsCard({ model, actions }: { model: ShownModel; actions: ReactNode }): ReactNode {
  const t = useTranslations("pathways.plots");
  const [format, words] = [useFormat(), useWords()];
  const [page, setPage] = useState(1);
  const from = (page - 1) * PAGE_SIZE;
  const query = useAnswer("plots", { ...useWalk().question, ...model.named, from, count: PAGE_SIZE });
  const outcome = words.outcome(model.side);
  return (
    <Card
      title={<Term known={t("known")}>{t("title")}</Term>}
      description={t("description", { outcome })}
      actions={actions}
      className="print:break-before-page"
    >
      <AnswerView query={query} skeleton={<Skeleton className="h-80" />}>
        {({ paths, unexplained }) => (
          <>
            <div className="grid gap-x-8 gap-y-6 md:grid-cols-2 print:grid-cols-1">
              {model.paths.slice(from, from + PAGE_SIZE).map(({ label, literals }, index) => {
                const { points = [], typical = [], deviant = [] } = paths[index] ?? {};
                return (
                  <div key={label} className="flex min-w-0 break-inside-avoid flex-col gap-2">
                    <h3 className="flex items-baseline gap-2 font-medium md:min-h-10">
                      <Badge tone={model.side === "present" ? "accent" : "neutral"}>{label}</Badge>
                      <span className="first-letter:uppercase">{format.list(literals.map(words.state))}</span>
                    </h3>
                    <XyPlot label={label} points={points} />
                    <p data-testid="typical">
                      {typical.length > 0
                        ? t("typical", { names: words.cases(typical.slice(0, TYPICAL_SHOWN)) })
                        : t("noTypical")}
                    </p>
                    {deviant.length > 0 && <p data-testid="deviant">{t("deviant", { names: words.cases(deviant) })}</p>}
                  </div>
                );
              })}
            </div>
            {unexplained.length > 0 && (
              <p className="mt-5 border-t pt-3 text-muted">
                {t("unexplained", { outcome, names: words.cases(unexplained) })}
              </p>
            )}
          </>
        )}
      </AnswerView>
      <Pagination page={page} pageSize={PAGE_SIZE} total={model.paths.length} onChange={setPage} />
    </Card>
  );
}
