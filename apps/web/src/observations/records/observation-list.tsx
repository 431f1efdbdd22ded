import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChevronRight, ClipboardList } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC, useTRPCClient } from "@/api/trpc";
import type { SheetAbout } from "@/audit/record-of";
import { usePage } from "@/browser/use-page";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { SearchInput } from "@/ui/search-input";
import { EmptyState } from "@/ui/states";
import { TableDownload } from "@/ui/table-download";
import type { Scope } from "../unit-scope";

type Listed = Outputs["observation"]["mine"]["rows"][number];
type ObservationListProps = { of: "mine" | "received"; scope?: undefined } | { of: "ofUnit"; scope: Scope };

/** Saved sheets: an observer's own, those about a teacher, or a unit's in a term. */
export function ObservationList({ of, scope }: ObservationListProps): ReactNode {
  const t = useTranslations("observations");
  const trpc = useTRPC();
  const client = useTRPCClient();
  const { day, facts } = useFormat();
  const { page, search, setPage, setSearch } = usePage();
  const fetchPage = (paging: { page: number } | { all: true }): Promise<Outputs["observation"]["mine"]> =>
    of === "ofUnit"
      ? client.observation.ofUnit.query({ ...scope, search, ...paging })
      : client.observation[of].query(paging);
  const query = useQuery({
    queryKey: [...trpc.observation[of].pathKey(), { scope, search, page }],
    queryFn: () => fetchPage({ page }),
    placeholderData: keepPreviousData,
  });
  const marks = useTranslations("disputes");

  function badgeOf({ withdrawn, replied, disputes }: Listed): string {
    const upheld = disputes.filter(({ status }) => status === "upheld");
    if (upheld.some(({ target }) => target === null)) return marks("voided");
    if (withdrawn) return t("list.withdrawn");
    if (disputes.length > 0) return marks(disputes.length > upheld.length ? "disputed" : "partlyVoid");
    return replied ? t("list.replied") : "";
  }

  async function table(): Promise<SheetAbout> {
    const { rows } = await fetchPage({ all: true });
    return {
      about:
        of === "ofUnit" ? { of: "list.observations", personIds: rows.map(({ teacher }) => teacher.id) } : undefined,
      columns: (["day", "teacher", "staffId", "observer", "course", "class", "answered", "state"] as const).map((key) =>
        t(`columns.${key}`),
      ),
      rows: rows.map((row) => [
        row.day,
        row.teacher.name,
        row.teacher.staffId,
        row.observer?.name ?? null,
        row.lesson?.course ?? null,
        row.lesson?.class ?? null,
        row.answered,
        badgeOf(row),
      ]),
    };
  }

  return (
    <Card
      title={t(`list.${of}.title`)}
      description={t(`list.${of}.hint`)}
      actions={
        <>
          {scope && <SearchInput label={t("list.search")} value={search} onChange={setSearch} />}
          {Boolean(query.data?.total) && <TableDownload name="observations" table={table} />}
        </>
      }
    >
      <QueryView
        query={query}
        isEmpty={({ total }) => total === 0}
        empty={
          <EmptyState icon={ClipboardList} title={t(search ? "noMatch" : "list.none")}>
            {!search && t(`list.${of}.none`)}
          </EmptyState>
        }
      >
        {({ rows, ...paging }) => (
          <>
            <ul>
              {rows.map((row) => (
                <li key={row.id} className="border-t" data-testid="observation">
                  <Link href={`/observations/${row.id}`} className="group flex items-center gap-3 py-3">
                    <span className="wrap-break-word min-w-0 grow">
                      <span className="block font-medium group-hover:underline">
                        {facts(of !== "received" && row.teacher.name, day(row.day))}
                      </span>
                      <span className="text-muted text-xs">
                        {facts(
                          of !== "mine" && row.observer && t("by", { name: row.observer.name }),
                          row.lesson?.course,
                          t("list.answered", { count: row.answered }),
                        )}
                      </span>
                    </span>
                    {badgeOf(row) && (
                      <Badge tone={row.withdrawn || row.disputes.length > 0 ? "warning" : "accent"}>
                        {badgeOf(row)}
                      </Badge>
                    )}
                    <ChevronRight className="size-4 shrink-0 text-muted" />
                  </Link>
                </li>
              ))}
            </ul>
            <Pagination {...paging} onChange={setPage} />
          </>
        )}
      </QueryView>
    </Card>
  );
}
