import type { Framework } from "@teachline/domain/frameworks";
import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { dimensionColor } from "@/levels/dimension-color";
import { LevelBar } from "@/levels/level-bar";
import { DimensionLabel, TargetName } from "@/levels/target-name";
import { Disc } from "./disc";
import { KeywordButton, type KeywordChoice } from "./keyword-button";
import type { MarkedKeyword } from "./marks";

/** The greatest change or the highest level first, and keywords with neither last. */
function byFigure(a: MarkedKeyword, b: MarkedKeyword): number {
  const last = -1000;
  return (b.change ?? last) - (a.change ?? last) || (b.estimate?.level ?? last) - (a.estimate?.level ?? last);
}

type KeywordListProps = KeywordChoice & { keywords: MarkedKeyword[]; framework: Framework; folded: boolean };

/** The keywords of each dimension. One that counts towards several is listed under each. */
export function KeywordList({ keywords, framework, folded, selectedId, onSelect }: KeywordListProps): ReactNode {
  const t = useTranslations("trajectory.keywords");
  const format = useFormat();
  return (
    <div className="grid items-start gap-x-6 gap-y-2 md:grid-cols-2 lg:grid-cols-3" data-testid="keyword-list">
      {framework.dimensions.map(({ id, description, weights }, index) => {
        const members = keywords.filter((keyword) => keyword.id in weights).sort(byFigure);
        return (
          <details key={id} open={!folded || index === 0} className="group min-w-0">
            <summary className="flex min-h-11 items-center gap-2 border-b font-medium">
              <DimensionLabel id={id} />
              <span className="ml-auto whitespace-nowrap font-normal text-muted text-xs">
                {t("count", { count: members.length })}
              </span>
              <ChevronDown className="size-4 shrink-0 text-muted group-open:rotate-180" />
            </summary>
            <p className="pt-2 text-muted text-xs">{format.text(description)}</p>
            <ul className="py-1">
              {members.map((keyword) => (
                <li key={keyword.id}>
                  <KeywordButton
                    keyword={keyword}
                    selectedId={selectedId}
                    onSelect={onSelect}
                    className={clsx(
                      "relative flex w-full scroll-mb-72 items-center gap-2.5 rounded-lg p-1 text-left hover:bg-page",
                      keyword.id === selectedId && "ring-1 ring-accent",
                    )}
                  >
                    <Disc keyword={keyword} />
                    <span className={clsx("grow leading-tight", !keyword.estimate && "text-muted")}>
                      <TargetName id={keyword.id} />
                    </span>
                    <LevelBar estimate={keyword.estimate} color={dimensionColor(id)} className="w-20 shrink-0" />
                  </KeywordButton>
                </li>
              ))}
            </ul>
          </details>
        );
      })}
    </div>
  );
}
