import { bandOf } from "@teachline/domain/bands";
import { targetName } from "@teachline/domain/targets";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { dimensionColor } from "@/levels/dimension-color";
import { Headline, Headlines } from "@/levels/headline";
import { MovingNumber } from "@/levels/moving-number";
import { Badge } from "@/ui/badge";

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
          badge={estimate && <Badge>{format.text(bandOf(estimate.level).name)}</Badge>}
          interval={estimate}
          change={change}
        >
          <p>{ratedOn ? t("evidence", { ratings, day: format.day(ratedOn) }) : t("unrated")}</p>
          {forecast && (
            <p className="mt-3 flex flex-wrap items-baseline gap-x-1.5 border-t pt-3 tabular-nums">
              <span className="grow">{t("forecast", { term: format.term(levels.nextTerm) })}</span>
              <MovingNumber
                value={forecast.level}
                testId={`forecast-${id}`}
                className="font-semibold text-base text-ink"
              />
              <span>({format.interval(forecast)})</span>
            </p>
          )}
        </Headline>
      ))}
    </Headlines>
  );
}
