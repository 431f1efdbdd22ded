import { targetName } from "@teachline/domain/targets";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { BandBadge } from "@/levels/band-badge";
import { dimensionColor } from "@/levels/dimension-color";
import { Headline, Headlines } from "@/levels/headline";
import { MovingNumber } from "@/levels/moving-number";

export function LevelHeadlines({ levels }: { levels: Outputs["teacher"]["levels"] }): ReactNode {
  const t = useTranslations("trajectory.levels");
  const format = useFormat();
  return (
    <Headlines>
      {levels.dimensions.map(({ id, estimate, change, forecast, ratings, ratedOn }) => (
        <Headline
          key={id}
          testId={`level-${id}`}
          label={format.text(targetName(id))}
          color={dimensionColor(id)}
          value={estimate?.level ?? null}
          badge={estimate && <BandBadge level={estimate.level} />}
          interval={estimate}
          // With no rating since, "0.0" would pass off silence as standing still.
          change={ratedOn && ratedOn > levels.comparedWith ? change : null}
        >
          <p>{ratedOn ? t("evidence", { ratings, day: format.day(ratedOn) }) : t("unrated")}</p>
          {forecast && (
            <p className="mt-3 flex items-baseline gap-x-1.5 border-t pt-3 tabular-nums">
              <span className="grow">{t("forecast", { term: format.term(levels.nextTerm) })}</span>
              <MovingNumber
                value={forecast.level}
                testId={`forecast-${id}`}
                className="font-semibold text-base text-ink"
              />
              <span className="whitespace-nowrap">({format.interval(forecast)})</span>
            </p>
          )}
        </Headline>
      ))}
    </Headlines>
  );
}
