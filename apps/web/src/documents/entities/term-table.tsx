import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { perThousandChars } from "@teachline/domain/documents";
import { ENTITY_TYPES } from "@teachline/domain/entities";
import { SearchX } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { pageIn } from "@/browser/address-numbers";
import { oneOf, useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { SearchInput } from "@/ui/search-input";
import { EmptyState } from "@/ui/states";
import { Table, Td, Th } from "@/ui/table";
import type { DocumentHeading } from "../use-document";
import { TypeName } from "./entity-type";
import { ExportCard } from "./export-card";
import { TermButton } from "./term-button";
import { TypeSelect } from "./type-select";
import { useRateFormat } from "./use-profile";

export function TermTable({ document }: { document: DocumentHeading }): ReactNode {
  const t = useTranslations("documents.terms");
  const format = useFormat();
  const formatRate = useRateFormat();
  const [filters, setFilters] = useUrlFilters({ type: "", term: "", page: "1" });
  const type = oneOf(filters.type, ENTITY_TYPES);
  const input = {
    documentId: document.id,
    type,
    search: filters.term,
    page: pageIn(filters.page),
  };
  const query = useQuery(useTRPC().document.entities.terms.queryOptions(input, { placeholderData: keepPreviousData }));
  const controls = (
    <div className="flex flex-wrap gap-2 *:grow print:hidden">
      <SearchInput label={t("search")} value={filters.term} onChange={(term) => setFilters({ term, page: "1" })} />
      <TypeSelect value={type} onChange={(chosen) => setFilters({ type: chosen, page: "1" })}>
        <option value="">{t("allTypes")}</option>
      </TypeSelect>
    </div>
  );
  return (
    <>
      <Card title={t("title")} description={t("description")} actions={controls}>
        <QueryView
          query={query}
          isEmpty={({ total }) => total === 0}
          empty={
            <EmptyState icon={SearchX} title={t("none")}>
              {t(type || filters.term ? "noneFiltered" : "noneHint")}
            </EmptyState>
          }
        >
          {({ rows, chars, ...paging }) => (
            <>
              <Table label={t("title")} data-testid="terms">
                <thead>
                  <tr>
                    <Th>{t("term")}</Th>
                    <Th>{t("type")}</Th>
                    <Th numeric>{t("mentions")}</Th>
                    <Th numeric>{t("rate")}</Th>
                  </tr>
                </thead>
                <tbody>
                  {rows.map((row) => (
                    <tr key={`${row.type}:${row.key}`}>
                      <Th scope="row">
                        <TermButton term={row} documents={[document]} />
                      </Th>
                      <Td>
                        <TypeName type={row.type} />
                      </Td>
                      <Td numeric>{format.count(row.count)}</Td>
                      <Td numeric>{formatRate(perThousandChars(row.count, chars))}</Td>
                    </tr>
                  ))}
                </tbody>
              </Table>
              <Pagination {...paging} onChange={(page) => setFilters({ page: String(page) })} />
            </>
          )}
        </QueryView>
      </Card>
      <ExportCard document={document} />
    </>
  );
}
