import { nearestPage, rowsOfPage } from "@teachline/domain/paging";
import { targetName } from "@teachline/domain/targets";
import { ENTRY_KINDS, TRAINING_LEVELS } from "@teachline/domain/training";
import { SearchX } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { pageIn } from "@/browser/address-numbers";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { ButtonLink } from "@/ui/button";
import { DialogButton } from "@/ui/dialog-button";
import { Select } from "@/ui/field";
import { Pagination } from "@/ui/pagination";
import { SearchInput } from "@/ui/search-input";
import { EmptyState } from "@/ui/states";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { type Entry, seatsLeft } from "../use-training";
import { EntryCard } from "./entry-card";
import { EntryForm } from "./entry-form";

const PAGE_SIZE = 12;

/** In the layout that the import reads, so that the catalogue can be edited in a spreadsheet. */
function catalogueSheet(entries: Entry[]): Sheet {
  const steps = (outline = ""): string => outline.replaceAll("\n", " | ");
  return {
    columns: [
      "code",
      "title",
      "title_zh",
      "kind",
      "level",
      "keywords",
      "hours",
      "outline",
      "outline_zh",
      "link",
      "programme",
    ],
    rows: entries.map(({ code, title, kind, level, keywords, hours, outline, link, programme }) => [
      ...[code, title.en || title.zh || "", (title.en && title.zh) || null, kind, level, keywords.join("; "), hours],
      ...[steps(outline.en), steps(outline.zh), link, programme],
    ]),
  };
}

export function CatalogueView({ catalogue }: { catalogue: Entry[] }): ReactNode {
  const t = useTranslations("training");
  const format = useFormat();
  const { person, today } = useSession();
  const editable = person.roles.includes("administrator");
  const [filters, setFilters] = useUrlFilters({ search: "", kind: "", level: "", page: "1" });
  const hasSeats = ({ runs }: Entry): boolean => runs.some((run) => run.startsOn >= today && seatsLeft(run) > 0);
  const words = (entry: Entry): string =>
    [
      entry.code,
      entry.programme,
      format.text(entry.outline),
      ...[entry.title, ...entry.keywords.map(targetName)].flatMap(Object.values),
    ]
      .join("\n")
      .toLowerCase();
  const found = catalogue
    .filter((entry) => (filters.kind === "open" ? hasSeats(entry) : [entry.kind, ""].includes(filters.kind)))
    .filter(
      (entry) =>
        [entry.level, ""].includes(filters.level) && words(entry).includes(filters.search.trim().toLowerCase()),
    )
    .sort((a, b) => Number(a.archived) - Number(b.archived) || Number(hasSeats(b)) - Number(hasSeats(a)));
  const page = nearestPage(pageIn(filters.page), found.length, PAGE_SIZE);
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <SearchInput
          label={t("catalogue.search")}
          className="grow basis-56"
          value={filters.search}
          onChange={(search) => setFilters({ search, page: undefined })}
        />
        <Select
          aria-label={t("record.kind")}
          value={filters.kind}
          onChange={(event) => setFilters({ kind: event.target.value, page: undefined })}
        >
          <option value="">{t("catalogue.allKinds")}</option>
          {ENTRY_KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {t(`kinds.${kind}`)}
            </option>
          ))}
          <option value="open">{t("catalogue.scheduled")}</option>
        </Select>
        <Select
          aria-label={t("form.level")}
          value={filters.level}
          onChange={(event) => setFilters({ level: event.target.value, page: undefined })}
        >
          <option value="">{t("catalogue.allLevels")}</option>
          {TRAINING_LEVELS.map((level) => (
            <option key={level} value={level}>
              {t(`levels.${level}`)}
            </option>
          ))}
        </Select>
        {editable && (
          <>
            <TableDownload name="training-catalogue" table={() => catalogueSheet(found)} />
            <ButtonLink size="small" href="/data">
              {t("catalogue.import")}
            </ButtonLink>
            <DialogButton label={t("catalogue.add")} variant="primary" wide data-testid="add-entry">
              {(close) => <EntryForm onDone={close} />}
            </DialogButton>
          </>
        )}
      </div>
      {found.length === 0 && (
        <EmptyState icon={SearchX} title={t("catalogue.none")}>
          {t("catalogue.noneAdvice")}
        </EmptyState>
      )}
      <ul className="grid gap-4 empty:hidden md:grid-cols-2">
        {rowsOfPage(found, page, PAGE_SIZE).map((entry) => (
          <EntryCard key={entry.id} entry={entry} editable={editable} />
        ))}
      </ul>
      <Pagination
        page={page}
        pageSize={PAGE_SIZE}
        total={found.length}
        onChange={(next) => setFilters({ page: String(next) })}
      />
    </>
  );
}
