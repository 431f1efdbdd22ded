import { pageIn } from "./address-numbers";
import { useUrlFilters } from "./use-url-filters";

/** The page of a list, and the search that narrows it, both in the address. */
export function usePage(): {
  page: number;
  search: string;
  setPage(page: number): void;
  setSearch(search: string): void;
} {
  const [filters, setFilters] = useUrlFilters({ page: "1", search: "" });
  return {
    page: pageIn(filters.page),
    search: filters.search,
    setPage: (page) => setFilters({ page: String(page) }),
    setSearch: (search) => setFilters({ search, page: undefined }),
  };
}
