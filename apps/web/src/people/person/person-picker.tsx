import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useId, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { QueryView } from "@/ui/query-view";
import { SearchInput } from "@/ui/search-input";
import { unitPath } from "../units/unit-tree";

export type Picked = { id: number; staffId: string; name: string; unit: string | null };

type PersonPickerProps = {
  /** Offered until something is searched for. */
  suggestions?: Picked[];
  firstSearch?: string;
  exceptId?: number;
  value: Picked | null;
  onChange: (person: Picked) => void;
};

/** Chooses one person of the roster, leavers included. */
export function PersonPicker({
  suggestions = [],
  firstSearch = "",
  exceptId,
  value,
  onChange,
}: PersonPickerProps): ReactNode {
  const t = useTranslations("rosters.picker");
  const trpc = useTRPC();
  const group = useId();
  const [search, setSearch] = useState(firstSearch);
  const units = useQuery(trpc.unit.list.queryOptions()).data ?? [];
  const found = useQuery(trpc.people.list.queryOptions({ search }, { placeholderData: keepPreviousData }));

  return (
    <div className="flex flex-col gap-2">
      <SearchInput label={t("search")} value={search} onChange={setSearch} />
      <QueryView query={found}>
        {({ rows }) => {
          const listed = rows.map((row) => ({
            ...row,
            unit: row.unitId === null ? null : unitPath(units, row.unitId),
          }));
          const offered: Picked[] = !search && suggestions.length > 0 ? suggestions : listed;
          const isShown = !value || offered.some(({ id }) => id === value.id);
          const people = (isShown ? offered : [value, ...offered]).filter(({ id }) => id !== exceptId);
          if (people.length === 0) return <p className="py-3 text-muted">{t("nobody")}</p>;
          return (
            <div
              role="radiogroup"
              aria-label={t("people")}
              className="max-h-64 divide-y overflow-y-auto rounded-lg border"
            >
              {people.map((person) => (
                <label
                  key={person.id}
                  className="flex cursor-pointer items-center gap-3 px-3 py-2 has-checked:bg-accent-soft"
                  data-testid="candidate"
                >
                  <input
                    type="radio"
                    name={group}
                    required
                    className="size-4 shrink-0 accent-accent"
                    checked={person.id === value?.id}
                    onChange={() => onChange(person)}
                  />
                  <span className="wrap-anywhere min-w-0">
                    <span className="block font-medium">{person.name}</span>
                    <span className="text-muted text-xs">
                      {person.staffId} · {person.unit ?? t("left")}
                    </span>
                  </span>
                </label>
              ))}
            </div>
          );
        }}
      </QueryView>
    </div>
  );
}
