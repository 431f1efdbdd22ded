import { useUrlFilters } from "@/browser/use-url-filters";

const LAST_PAGE = 100_000;

/** The page of a list, and the search that narrows it, both in the address. */
export function usePage(): {
  page: number;
  search: string;
  setPage(page: number): void;
  setSearch(search: string): void;
} {
  const [filters, setFilters] = useUrlFilters({ page: "1", search: "" });
  return {
    page: Math.min(LAST_PAGE, Math.max(1, Number.parseInt(filters.page, 10) || 1)),
    search: filters.search,
    setPage: (page) => setFilters({ page: String(page) }),
    setSearch: (search) => setFilters({ search, page: undefined }),
  };
}
