import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ROLES } from "@teachline/domain/roles";
import { SearchX, Users } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { pageIn } from "@/browser/address-numbers";
import { oneOf, useUrlFilters } from "@/browser/use-url-filters";
import { Button, ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { Select } from "@/ui/field";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { SearchInput } from "@/ui/search-input";
import { EmptyState, Skeleton } from "@/ui/states";
import { Table, Th } from "@/ui/table";
import { PeopleDownload } from "./people-download";
import type { Person } from "./person/person";
import { type PersonAction, PersonRow } from "./person/person-row";
import { UnitSelect } from "./units/unit-select";
import type { Unit } from "./units/unit-tree";

const ACCOUNTS = ["active", "invited", "none", "disabled", "left"] as const;
const UNFILTERED = { search: "", unit: "", role: "", account: "", page: "1" };

type PeopleCardProps = { units: Unit[]; onAction: (action: PersonAction, person: Person) => void };

export function PeopleCard({ units, onAction }: PeopleCardProps): ReactNode {
  const t = useTranslations("people.list");
  const roles = useTranslations("common.roles");
  const [filters, setFilters] = useUrlFilters(UNFILTERED);
  const { search } = filters;
  const unitId = units.find(({ id }) => String(id) === filters.unit)?.id;
  const role = oneOf(filters.role, ROLES);
  const account = oneOf(filters.account, ACCOUNTS);
  const page = pageIn(filters.page);
  const people = useQuery(
    useTRPC().people.list.queryOptions({ search, unitId, role, account, page }, { placeholderData: keepPreviousData }),
  );
  const filter = (changes: Partial<typeof UNFILTERED>): void => setFilters({ ...changes, page: "1" });

  function turnTo(next: number): void {
    setFilters({ page: String(next) });
    scrollTo({ top: 0 });
  }

  return (
    <Card>
      <div className="mb-3 grid grid-cols-2 gap-2 lg:grid-cols-[3fr_3fr_2fr_2fr]">
        <SearchInput
          label={t("search")}
          className="max-sm:col-span-2"
          value={search}
          onChange={(text) => filter({ search: text })}
        />
        <UnitSelect
          aria-label={t("unit")}
          className="max-sm:col-span-2"
          units={units}
          wholeLabel={t("allUnits")}
          value={unitId ?? ""}
          onChange={(event) => filter({ unit: event.target.value })}
          data-testid="unit-filter"
        />
        <Select
          aria-label={t("roles")}
          value={role ?? ""}
          onChange={(event) => filter({ role: event.target.value })}
          data-testid="role-filter"
        >
          <option value="">{t("allRoles")}</option>
          {ROLES.map((one) => (
            <option key={one} value={one}>
              {roles(one)}
            </option>
          ))}
        </Select>
        <Select
          aria-label={t("account")}
          value={account ?? ""}
          onChange={(event) => filter({ account: event.target.value })}
          data-testid="account-filter"
        >
          <option value="">{t("allAccounts")}</option>
          {ACCOUNTS.map((one) => (
            <option key={one} value={one}>
              {t(`accounts.${one}`)}
            </option>
          ))}
        </Select>
      </div>
      <QueryView
        query={people}
        skeleton={<Skeleton className="h-96" />}
        isEmpty={({ total }) => total === 0}
        empty={
          <EmptyState
            icon={SearchX}
            title={t("noMatch")}
            action={<Button onClick={() => setFilters(UNFILTERED)}>{t("clear")}</Button>}
          />
        }
      >
        {({ rows, ...paging }) => (
          <>
            <Table label={t("label")} data-testid="people">
              <thead className="max-md:sr-only">
                <tr>
                  <Th>{t("name")}</Th>
                  <Th>{t("unit")}</Th>
                  <Th>{t("roles")}</Th>
                  <Th>{t("account")}</Th>
                  <Th>
                    <span className="sr-only">{t("actions")}</span>
                  </Th>
                </tr>
              </thead>
              <tbody>
                {rows.map((person) => (
                  <PersonRow key={person.id} person={person} units={units} onAction={onAction} />
                ))}
              </tbody>
            </Table>
            <Pagination {...paging} onChange={turnTo} />
            <div className="mt-3 flex justify-end">
              <PeopleDownload filters={{ search, unitId, role, account }} units={units} />
            </div>
            {paging.total === 1 && !people.isPlaceholderData && !search && !unitId && !role && !account && (
              <EmptyState
                icon={Users}
                title={t("alone")}
                action={<ButtonLink href="/data">{t("importRoster")}</ButtonLink>}
              >
                {t("aloneAdvice")}
              </EmptyState>
            )}
          </>
        )}
      </QueryView>
    </Card>
  );
}
