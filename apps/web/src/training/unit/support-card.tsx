import { DEFAULT_FRAMEWORK } from "@teachline/domain/frameworks";
import { figureCell } from "@teachline/domain/sheet";
import { WEAK_BELOW } from "@teachline/domain/training";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Inputs, type Outputs, useTRPCClient } from "@/api/trpc";
import { about, type SheetAbout } from "@/audit/record-of";
import { useUrlFilters } from "@/browser/use-url-filters";
import { TeacherLink } from "@/cohorts/teacher-link";
import { useFormat } from "@/i18n/use-format";
import { type Column, DataTable, sheetOf } from "@/observations/data-table";
import { Card } from "@/ui/card";
import { DialogButton } from "@/ui/dialog-button";
import { Checkbox, Select } from "@/ui/field";
import { Notice } from "@/ui/notice";
import { Pagination } from "@/ui/pagination";
import { SearchInput } from "@/ui/search-input";
import { EmptyState } from "@/ui/states";
import { TableDownload } from "@/ui/table-download";
import { type Entry, useSelection } from "../use-training";
import { AssignForm } from "./assign-form";

type Needs = Outputs["training"]["needs"];
type Row = Needs["teachers"]["rows"][number];
type SupportCardProps = {
  needs: Needs;
  input: Inputs["training"]["needs"];
  catalogue: Entry[];
  titleOf: (entryId: number) => string;
};

export function SupportCard({ needs, input, catalogue, titleOf }: SupportCardProps): ReactNode {
  const t = useTranslations("training");
  const common = useTranslations("common");
  const format = useFormat();
  const client = useTRPCClient();
  const [filters, setFilters] = useUrlFilters({ show: "support", search: "", page: "1" });
  const selection = useSelection(needs.listedIds);
  const suggested = (row: Row): string[] => [
    ...row.suited.map(titleOf),
    ...row.booked.map((id) => t("needs.booked", { title: titleOf(id) })),
  ];
  const columns: Column<Row>[] = [
    { heading: t("staffId"), value: (row) => row.staffId, only: "download" },
    {
      heading: t("name"),
      value: (row) => row.name,
      cell: (row) => (
        <div className="flex items-center gap-1">
          <Checkbox
            label={<span className="sr-only">{row.name}</span>}
            className="min-w-6"
            data-testid="select-teacher"
            {...selection.one(row.id)}
          />
          <div>
            <TeacherLink id={row.id} name={row.name} />
            <p className="font-normal text-muted text-xs">{row.unit}</p>
          </div>
        </div>
      ),
    },
    { heading: t("unit"), value: (row) => row.unit, only: "download" },
    ...DEFAULT_FRAMEWORK.dimensions.flatMap(({ id, name }): Column<Row>[] => [
      {
        heading: format.text(name),
        numeric: true,
        value: (row) => figureCell(row.levels[id]?.level, 1),
        cell: ({ levels: { [id]: estimate } }) => (
          <>
            {estimate && (
              <b className={estimate.level < WEAK_BELOW ? "font-semibold text-warning" : "font-normal"}>
                {format.level(estimate.level)}{" "}
              </b>
            )}
            <span className="text-muted text-xs">
              {estimate ? format.interval(estimate) : common("notEnoughEvidence")}
            </span>
          </>
        ),
      },
      {
        heading: `${format.text(name)} (80%)`,
        only: "download",
        value: ({ levels: { [id]: estimate } }) => (estimate ? format.interval(estimate) : null),
      },
    ]),
    {
      heading: t("needs.suggested"),
      value: (row) => suggested(row).join("; "),
      cell: (row) => <p className="min-w-56 whitespace-pre-line text-xs">{suggested(row).join("\n")}</p>,
    },
  ];
  async function sheet(): Promise<SheetAbout> {
    const all = (await client.training.needs.query({ ...input, all: true })).teachers.rows;
    return about("list.needs", all, sheetOf(columns, all));
  }
  const { rows, ...paging } = needs.teachers;
  return (
    <Card
      title={t("needs.teachers")}
      description={t("needs.teachersDescription")}
      actions={<TableDownload name="training-needs" table={sheet} />}
    >
      <div className="mb-3 grid gap-2 sm:grid-cols-2">
        <Select
          aria-label={t("needs.show")}
          value={input.show}
          data-testid="show"
          onChange={({ target }) => setFilters({ show: target.value, page: undefined })}
        >
          <option value="support">{t("needs.support")}</option>
          <option value="everyone">{t("needs.everyone")}</option>
          {needs.seats.map(({ entryId }) => (
            <option key={entryId} value={entryId}>
              {t("needs.suits", { title: titleOf(entryId) })}
            </option>
          ))}
        </Select>
        <SearchInput
          label={common("search")}
          value={filters.search}
          onChange={(search) => setFilters({ search, page: undefined })}
        />
      </div>
      {rows.length === 0 ? (
        <EmptyState title={t("needs.nobody")}>{t("needs.nobodyAdvice")}</EmptyState>
      ) : (
        <>
          <div className="flex flex-wrap items-center justify-between gap-2">
            <Checkbox label={t("selectAll", { count: paging.total })} data-testid="select-all" {...selection.all} />
            <DialogButton
              label={t("assign.open", { count: selection.ids.length })}
              variant="primary"
              disabled={selection.ids.length === 0}
              data-testid="assign"
            >
              {(close) => (
                <AssignForm
                  catalogue={catalogue}
                  teacherIds={selection.ids}
                  onAssigned={selection.clear}
                  onClose={close}
                />
              )}
            </DialogButton>
          </div>
          <DataTable
            label={t("needs.teachers")}
            columns={columns}
            rows={rows}
            keyOf={(row) => row.id}
            testId="support"
          />
          <Pagination {...paging} onChange={(page) => setFilters({ page: String(page) })} />
        </>
      )}
      {needs.unknown > 0 && <Notice className="mt-4">{t("needs.unknown", { count: needs.unknown })}</Notice>}
    </Card>
  );
}
