import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { perThousandChars, TERM_CHANGES } from "@teachline/domain/documents";
import { ENTITY_TYPES, GOVERNANCE_ELEMENTS } from "@teachline/domain/entities";
import { ENTITY_NAMES } from "@teachline/domain/entity-names";
import { figureCell } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { oneOf, useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { QueryView } from "@/ui/query-view";
import { Table, Td, Th } from "@/ui/table";
import { type Sheet, TableDownload } from "@/ui/table-download";
import type { DocumentHeading } from "../use-document";
import { TypeName } from "./entity-type";
import { TermButton } from "./term-button";
import { TypeSelect } from "./type-select";
import { useRateFormat } from "./use-profile";

type Comparison = Outputs["document"]["entities"]["compare"];
type Pair = { before: DocumentHeading; after: DocumentHeading };

const GROUPS = [...TERM_CHANGES, "same"] as const;
const SIDES = ["before", "after"] as const;
const FIRST_ROWS = 12;
const EVERY_ROW = 1_000_000;

export function TermChanges({ before, after }: Pair): ReactNode {
  const t = useTranslations("documents");
  const format = useFormat();
  const queryClient = useQueryClient();
  const { compare } = useTRPC().document.entities;
  const [filters, setFilters] = useUrlFilters({ type: "" });
  const [limit, setLimit] = useState(FIRST_ROWS);
  const choice = oneOf(filters.type, ["all", ...ENTITY_TYPES] as const);
  const types = choice === "all" ? [...ENTITY_TYPES] : choice ? [choice] : [...GOVERNANCE_ELEMENTS];
  const input = { before: before.id, after: after.id, types };
  const query = useQuery(compare.queryOptions({ ...input, limit }, { placeholderData: keepPreviousData }));

  async function sheet(): Promise<Sheet> {
    const { chars, groups } = await queryClient.fetchQuery(compare.queryOptions({ ...input, limit: EVERY_ROW }));
    const figures = [before, after].flatMap(({ title }) => [
      format.facts(title, t("compare.occurrences")),
      format.facts(title, t("terms.rate")),
    ]);
    return {
      columns: [t("compare.change"), t("terms.term"), t("terms.type"), ...figures],
      rows: GROUPS.flatMap((group) =>
        groups[group].rows.map((row) => [
          t(`compare.groups.${group}`),
          row.term,
          format.text(ENTITY_NAMES[row.type]),
          ...SIDES.flatMap((side) => [row[side], figureCell(perThousandChars(row[side], chars[side]), 3)]),
        ]),
      ),
    };
  }

  const controls = (
    <>
      <TypeSelect value={choice} onChange={(type) => setFilters({ type })}>
        <option value="">{t("compare.elements")}</option>
        <option value="all">{t("terms.allTypes")}</option>
      </TypeSelect>
      <TableDownload name="changed-terms" table={sheet} />
    </>
  );
  return (
    <Card title={t("compare.terms")} description={t("compare.termsDescription")} actions={controls}>
      <QueryView query={query}>
        {(comparison) => (
          <div className="grid gap-x-10 gap-y-8 lg:grid-cols-2">
            {GROUPS.map((group) => (
              <Group
                key={group}
                group={group}
                comparison={comparison}
                pair={{ before, after }}
                onMore={() => setLimit(4 * limit)}
              />
            ))}
          </div>
        )}
      </QueryView>
    </Card>
  );
}

type GroupProps = { group: (typeof GROUPS)[number]; comparison: Comparison; pair: Pair; onMore: () => void };

function Group({ group, comparison: { chars, groups }, pair, onMore }: GroupProps): ReactNode {
  const t = useTranslations("documents");
  const format = useFormat();
  const formatRate = useRateFormat();
  const { rows, total } = groups[group];
  const title = t(`compare.groups.${group}`);
  return (
    <div className="min-w-0" data-testid={`terms-${group}`}>
      <h3 className="flex items-center gap-2 font-semibold">
        {title} <Badge>{format.count(total)}</Badge>
      </h3>
      <p className="text-muted text-xs">{t(`compare.hints.${group}`)}</p>
      {total === 0 ? (
        <p className="mt-3 text-muted">{t("compare.noTerms")}</p>
      ) : (
        <Table label={title} className="mt-1 [&_tbody_:is(td,th)]:py-1.5">
          <thead>
            <tr>
              <Th>{t("terms.term")}</Th>
              <Th>{t("terms.type")}</Th>
              {SIDES.map((side) => (
                <Th key={side} numeric>
                  {t(`compare.${side}`)}
                </Th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ type, ...row }) => (
              <tr key={row.key}>
                <Th scope="row">
                  <TermButton term={row} documents={SIDES.filter((side) => row[side] > 0).map((side) => pair[side])} />
                </Th>
                <Td className="text-xs">
                  <TypeName type={type} />
                </Td>
                {SIDES.map((side) => (
                  <Td key={side} numeric>
                    {format.count(row[side])}
                    {row[side] > 0 && (
                      <span className="ml-1 text-muted text-xs max-sm:block">
                        ({formatRate(perThousandChars(row[side], chars[side]))})
                      </span>
                    )}
                  </Td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {total > rows.length && (
        <Button size="small" className="mt-2 print:hidden" onClick={onMore}>
          {t("compare.showMore")}
        </Button>
      )}
    </div>
  );
}
