import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Select } from "@/ui/field";
import { Notice } from "@/ui/notice";
import { Notes } from "../notes";
import { Term } from "../term";
import { useWords } from "../use-words";
import type { Side } from "../walk";
import { type Result, type ShownModel, SOLUTIONS, type SolutionName } from "./shown-model";

type PathsCardProps = {
  side: Side;
  result: Result;
  solution: SolutionName;
  model: ShownModel | null;
  onChoose: (place: string) => void;
};

/** Each path as a sentence, under all that the reader must know about the search. */
export function PathsCard({ side, result, solution, model, onChoose }: PathsCardProps): ReactNode {
  const t = useTranslations("pathways.paths");
  const [format, words] = [useFormat(), useWords()];
  const { analysis, notes } = result[side];
  const outcome = words.outcome(side);
  const unproven = analysis?.[solution].unproven;
  return (
    <Card
      title={<Term known={t(`known.${side}`)}>{t("title", { outcome })}</Term>}
      description={
        model && t("summary", { count: model.paths.length, coverage: format.percent(model.coverage), outcome })
      }
      actions={
        model &&
        model.count > 1 && (
          <Select
            aria-label={t("model", { outcome })}
            value={model.place}
            className="print:hidden"
            data-testid={`model-${side}`}
            onChange={({ target }) => onChoose(target.value)}
          >
            {Array.from({ length: model.count }, (_, index) => index + 1).map((place) => (
              <option key={place} value={place}>
                {t("modelOf", { place, count: model.count })}
              </option>
            ))}
          </Select>
        )
      }
      data-testid={`paths-${side}`}
    >
      <div className="flex flex-col gap-3">
        <Notes notes={notes} />
        {analysis && SOLUTIONS.some((name) => analysis[name].status !== "complete") && (
          <p className="text-muted text-xs">{t("limits")}</p>
        )}
        {model && model.count > 1 && <Notice>{t("several", { place: model.place, count: model.count })}</Notice>}
        {model && (
          <ol className="flex flex-col gap-3">
            {model.paths.map(({ label, literals, consistency, rawCoverage }) => (
              <li key={label} className="flex break-inside-avoid items-baseline gap-3" data-testid="path">
                <Badge tone={side === "present" ? "accent" : "neutral"}>{label}</Badge>
                <div className="wrap-break-word min-w-0">
                  <p className="text-base">{words.sentence(literals, side)}</p>
                  <p className="text-muted text-xs">
                    {t("fit", { consistency: words.share(consistency), coverage: words.share(rawCoverage) })}
                  </p>
                </div>
              </li>
            ))}
          </ol>
        )}
        {unproven && (
          <details data-testid="unproven">
            <summary className="py-1">{t("unproven", { count: unproven.terms.length })}</summary>
            <ul className="flex list-disc flex-col gap-1 pl-5 text-muted">
              {unproven.terms.map(({ term, literals }) => (
                <li key={term}>{words.sentence(literals, side)}</li>
              ))}
            </ul>
          </details>
        )}
      </div>
    </Card>
  );
}
