import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Check, SearchX } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import type { SheetAbout } from "@/audit/record-of";
import { idIn, pageIn } from "@/browser/address-numbers";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Checkbox, Select } from "@/ui/field";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { SearchInput } from "@/ui/search-input";
import { EmptyState } from "@/ui/states";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import { OpenLinkButton } from "../open-link-button";
import { COUNT_COLUMNS, countCells, ResponseBar } from "../response-bar";
import type { Campaign } from "../status-badge";
import { useCampaignUnits } from "./units-card";
import { FORM_COLUMNS, formCells, type ListedForm, useAllForms } from "./use-all-forms";

/** Each class-teacher pair with its count, or each teacher with whether they have answered. */
export function FormsCard({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useTranslations("campaigns");
  const units = useCampaignUnits(campaign);
  const [filters, setFilters] = useUrlFilters({ search: "", unit: "", behind: "", page: "1" });
  const filter = (changes: Partial<typeof filters>): void => setFilters({ page: "1", ...changes });
  const input = {
    campaignId: campaign.id,
    search: filters.search,
    unitId: idIn(filters.unit),
    behind: filters.behind === "1",
  };
  const query = useQuery(
    useTRPC().campaign.forms.queryOptions(
      { ...input, page: pageIn(filters.page) },
      { placeholderData: keepPreviousData },
    ),
  );
  const allForms = useAllForms(input);
  const self = campaign.audience === "teachers";
  const title = t(self ? "details.teachers" : "details.forms");

  async function table(): Promise<SheetAbout> {
    const columns = self ? (["teacher", "staffId", "unit", "answered"] as const) : [...FORM_COLUMNS, ...COUNT_COLUMNS];
    const cells = (form: ListedForm) =>
      self ? [form.name, form.staffId, form.unit, form.answered] : [...formCells(form), ...countCells(form)];
    const forms = await allForms();
    const staffIds = [...new Set(forms.flatMap(({ staffId }) => staffId ?? []))];
    return {
      columns: columns.map((column) => t(`columns.${column}`)),
      rows: forms.map(cells),
      about: { of: "list.responses", staffIds },
    };
  }

  const noMatch = (
    <EmptyState icon={SearchX} title={t("details.noMatch")}>
      {t("details.noMatchHint")}
    </EmptyState>
  );
  return (
    <Card title={title} actions={<TableDownload name="response" table={table} data-testid="download-forms" />}>
      <div className="mb-3 flex flex-wrap items-center gap-x-3 gap-y-2">
        <SearchInput
          className="grow basis-56 sm:max-w-xs"
          label={t(self ? "details.searchTeachers" : "details.search")}
          value={filters.search}
          onChange={(search) => filter({ search })}
        />
        {units.length > 1 && (
          <Select
            className="grow basis-48 sm:max-w-xs"
            aria-label={t("columns.unit")}
            value={filters.unit}
            onChange={(event) => filter({ unit: event.target.value })}
            data-testid="forms-unit"
          >
            <option value="">{t("details.allUnits")}</option>
            {units.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        )}
        <Checkbox
          label={t(self ? "details.onlyWaiting" : "details.onlyBehind")}
          checked={input.behind}
          onChange={(event) => filter({ behind: event.target.checked ? "1" : "" })}
          data-testid="only-behind"
        />
      </div>
      <QueryView query={query} isEmpty={({ total }) => total === 0} empty={noMatch}>
        {({ rows, ...paging }) => (
          <>
            <Table label={title}>
              <thead>
                <tr>
                  <Th>{t("columns.teacher")}</Th>
                  <Th className="max-md:hidden">{t("columns.unit")}</Th>
                  <Th className="sm:w-1/3">{t("columns.response")}</Th>
                </tr>
              </thead>
              <tbody>
                {rows.map((form) => (
                  <FormRow key={form.id} form={form} campaign={campaign} />
                ))}
              </tbody>
            </Table>
            <Pagination {...paging} onChange={(page) => setFilters({ page: String(page) })} />
          </>
        )}
      </QueryView>
    </Card>
  );
}

function FormRow({ form, campaign }: { form: ListedForm; campaign: Campaign }): ReactNode {
  const t = useTranslations("campaigns.details");
  const { facts } = useFormat();
  const { name, course, className, linkKey, answered } = form;
  return (
    <tr data-testid="campaign-form">
      <Th scope="row" className="wrap-anywhere">
        {name}
        <span className="block font-normal text-muted text-xs">{facts(course, className) || form.staffId}</span>
      </Th>
      <Td className="text-muted max-md:hidden">{form.unit}</Td>
      <Td>
        {campaign.audience === "teachers" ? (
          <Badge tone={answered ? "positive" : "neutral"}>
            {answered > 0 && <Check />}
            {t(answered ? "answered" : "notAnswered")}
          </Badge>
        ) : (
          <div className="flex items-center gap-3 *:first:grow">
            <ResponseBar counts={form} />
            {linkKey && (
              <OpenLinkButton
                name={facts(name, course, className)}
                linkKey={linkKey}
                trustsUnverified={campaign.trustsUnverified}
              />
            )}
          </div>
        )}
      </Td>
    </tr>
  );
}
