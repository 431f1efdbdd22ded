import { addDays } from "@teachline/domain/calendar";
import { targetName } from "@teachline/domain/targets";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { BandBadge } from "@/levels/band-badge";
import { dimensionColor } from "@/levels/dimension-color";
import { Headline, Headlines } from "@/levels/headline";
import { changeToShow } from "@/levels/movement";
import { MovingNumber } from "@/levels/moving-number";
import { Badge } from "@/ui/badge";
import { SILENCE_DAYS } from "./timeline/moments";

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
          change={changeToShow(change, ratedOn, levels.comparedWith)}
        >
          <p>{ratedOn ? t("evidence", { ratings, day: format.day(ratedOn) }) : t("unrated")}</p>
          {ratedOn && ratedOn < addDays(levels.today, -SILENCE_DAYS) && (
            <Badge tone="warning" className="mt-1.5" data-testid={`old-${id}`}>
              {t("old")}
            </Badge>
          )}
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
