import type { Framework } from "@teachline/domain/frameworks";
import { KEYWORDS } from "@teachline/domain/keywords";
import type { KeywordEdge } from "@teachline/domain/scoring";
import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { BandBadge } from "@/levels/band-badge";
import { Change } from "@/levels/change";
import { LevelBar } from "@/levels/level-bar";
import { MovingNumber } from "@/levels/moving-number";
import { DimensionLabel, TargetName } from "@/levels/target-name";
import { Button } from "@/ui/button";
import type { KeywordChoice } from "./keyword-button";
import type { MarkedKeyword } from "./marks";
import { neighboursOf } from "./neighbours";

const NEIGHBOURS_SHOWN = 6;

function Figures({ keyword }: { keyword: MarkedKeyword }): ReactNode {
  const t = useTranslations();
  const format = useFormat();
  const { estimate, change, basis, use } = keyword;
  return (
    <div className="flex flex-col gap-1 text-muted text-xs">
      {estimate ? (
        <>
          <div className="flex flex-wrap items-center gap-x-2">
            <MovingNumber value={estimate.level} className="font-semibold text-2xl text-ink tabular-nums" />
            <BandBadge level={estimate.level} />
            <span className="ml-auto">{t("common.interval", { range: format.interval(estimate) })}</span>
          </div>
          <LevelBar estimate={estimate} />
        </>
      ) : (
        <p className="text-base">{t("common.notEnoughEvidence")}</p>
      )}
      {estimate && change !== null && (
        <p className="flex items-center gap-1.5">
          <Change points={change} />
          {t("trajectory.keywords.between")}
        </p>
      )}
      <p>{t(`trajectory.keywords.basis.${basis}`)}</p>
      <p>{t("trajectory.keywords.use", { use: use < 0.05 ? "none" : use < 0.5 ? "some" : "much" })}</p>
    </div>
  );
}

type KeywordDetailsProps = Pick<KeywordChoice, "onSelect"> & {
  keyword: MarkedKeyword;
  edges: KeywordEdge[];
  framework: Framework;
};

/** Stays at the foot of the screen for as long as the map is in view. */
export function KeywordDetails({ keyword, edges, framework, onSelect }: KeywordDetailsProps): ReactNode {
  const t = useTranslations();
  const format = useFormat();
  const entry = KEYWORDS.find(({ id }) => id === keyword.id);
  if (!entry) return null;
  return (
    <section
      aria-label={format.text(entry.name)}
      data-testid="keyword-details"
      className="sticky bottom-3 z-10 grid max-h-[55dvh] gap-x-8 gap-y-3 overflow-y-auto rounded-xl border border-accent/50 bg-surface p-4 shadow-float md:grid-cols-3"
    >
      <Button
        variant="ghost"
        size="icon"
        className="absolute top-2 right-2"
        aria-label={t("common.close")}
        onClick={() => onSelect(null)}
      >
        <X />
      </Button>
      <div className="max-md:pr-8">
        <h3 className="font-semibold text-base">{format.text(entry.name)}</h3>
        <p className="mt-0.5 text-muted">{format.text(entry.description)}</p>
        <p className="mt-2 flex flex-wrap gap-x-3 gap-y-1 text-xs">
          {framework.dimensions
            .filter(({ weights }) => keyword.id in weights)
            .map(({ id }) => (
              <DimensionLabel key={id} id={id} />
            ))}
        </p>
      </div>
      <Figures keyword={keyword} />
      <div>
        <h4 className="mb-2 text-muted text-xs">{t("trajectory.keywords.neighbours")}</h4>
        <div className="flex flex-wrap gap-1.5 md:pr-6">
          {neighboursOf(keyword.id, edges)
            .slice(0, NEIGHBOURS_SHOWN)
            .map((id) => (
              <button
                key={id}
                type="button"
                className="min-h-7 rounded-full border px-2.5 text-xs hover:bg-sunken"
                onClick={() => onSelect(id)}
              >
                <TargetName id={id} />
              </button>
            ))}
        </div>
      </div>
    </section>
  );
}
