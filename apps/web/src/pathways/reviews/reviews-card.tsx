import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { addDays } from "@teachline/domain/calendar";
import { termOf, termsBetween } from "@teachline/domain/terms";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Badge } from "@/ui/badge";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { Select } from "@/ui/field";
import { QueryView } from "@/ui/query-view";
import { TermOptions } from "@/ui/term-options";

const DAYS_OFFERED = 4 * 365;

export function ReviewsCard(): ReactNode {
  const t = useTranslations("pathways.reviews");
  const format = useFormat();
  const { today, termStartMonths } = useSession();
  const [filters, setFilters] = useUrlFilters({ term: "" });
  const terms = termsBetween(addDays(today, -DAYS_OFFERED), today, termStartMonths).reverse();
  const term = (terms.find(({ start }) => start === filters.term) ?? termOf(today, termStartMonths)).start;
  const query = useQuery(useTRPC().unitReview.list.queryOptions({ term }, { placeholderData: keepPreviousData }));
  return (
    <Card
      title={t("units")}
      description={t("who")}
      actions={
        <Select
          aria-label={t("term")}
          value={term}
          data-testid="term"
          onChange={({ target }) => setFilters({ term: target.value })}
        >
          <TermOptions terms={terms} />
        </Select>
      }
    >
      <QueryView query={query}>
        {(units) => (
          <ul className="divide-y" data-testid="reviews">
            {units.map(({ unitId, name, depth, mayFill, savedAt, author }) => {
              const action = t(savedAt ? "open" : "fill");
              return (
                <li
                  key={unitId}
                  className="flex min-h-13 items-center gap-3 py-2"
                  style={{ paddingLeft: `${depth}rem` }}
                >
                  <div className="wrap-anywhere min-w-0 grow">
                    <span className="mr-2 font-medium">{name}</span>
                    <Badge tone={savedAt ? "positive" : "neutral"}>{t(savedAt ? "done" : "notYet")}</Badge>
                    {savedAt && <p className="text-muted text-xs">{format.facts(author, format.instant(savedAt))}</p>}
                  </div>
                  {(savedAt || mayFill) && (
                    <ButtonLink
                      size="small"
                      href={`/pathways/reviews/${unitId}?term=${term}`}
                      aria-label={format.facts(action, name)}
                      data-testid="open-review"
                    >
                      {action}
                    </ButtonLink>
                  )}
                </li>
              );
            })}
          </ul>
        )}
      </QueryView>
    </Card>
  );
}
