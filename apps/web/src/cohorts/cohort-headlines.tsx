import { targetName } from "@teachline/domain/targets";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { dimensionColor } from "@/levels/dimension-color";
import { Headline } from "@/levels/headline";
import { SpreadBar } from "./distribution/spread-bar";
import type { Overview } from "./overview";
import { ShareBar } from "./share-bar";
import { TEACHER_FILTERS, TEACHERS_ANCHOR } from "./teachers/teachers-card";

function CoverageHeadline({ overview: { teachers, coverage } }: { overview: Overview }): ReactNode {
  const t = useTranslations("cohorts.headlines");
  const format = useFormat();
  const [, setFilters] = useUrlFilters(TEACHER_FILTERS);
  const unrated = teachers - coverage.rated;

  function listUnrated(): void {
    setFilters({ ...TEACHER_FILTERS, unrated: "1" });
    const list = document.getElementById(TEACHERS_ANCHOR);
    list?.focus({ preventScroll: true });
    list?.scrollIntoView();
  }

  return (
    <Headline testId="coverage" label={t("coverage")} value={coverage.rated / teachers} format={format.percent}>
      <ShareBar share={coverage.rated / teachers} className="mb-2.5" />
      <p className="flex flex-wrap justify-between gap-x-3">
        {t("ofTeachers", { count: coverage.rated, teachers })}
        {unrated > 0 && (
          <button type="button" className="link" data-testid="list-unrated" onClick={listUnrated}>
            {t("unrated", { count: unrated })}
          </button>
        )}
      </p>
    </Headline>
  );
}

export function CohortHeadlines({ overview }: { overview: Overview }): ReactNode {
  const t = useTranslations("cohorts.headlines");
  const format = useFormat();
  const { dimensions, teachers, period } = overview;
  const cards = dimensions.length + 1;
  return (
    <div>
      <div
        className={clsx(
          "grid gap-3 sm:grid-cols-2 sm:gap-4",
          cards % 3 === 0 ? "lg:grid-cols-3" : "lg:grid-cols-4",
          cards % 2 === 1 && "sm:*:last:col-span-2",
        )}
      >
        {dimensions.map((dimension) => (
          <Headline
            key={dimension.id}
            testId={`mean-${dimension.id}`}
            label={format.text(targetName(dimension.id))}
            color={dimensionColor(dimension.id)}
            value={dimension.mean}
            change={dimension.change}
          >
            <SpreadBar distribution={dimension} className="mb-1.5" />
            <p>{t("meanOf", { count: dimension.count, teachers })}</p>
          </Headline>
        ))}
        <CoverageHeadline overview={overview} />
      </div>
      <p className="mt-2.5 text-muted text-xs">
        {format.sentences(
          t("asOf", { day: format.day(period.to) }),
          dimensions.some(({ change }) => change !== null) && t("change", { day: format.day(period.comparedWith) }),
        )}
      </p>
    </div>
  );
}
