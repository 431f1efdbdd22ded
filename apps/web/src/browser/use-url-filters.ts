import { useSearchParams } from "next/navigation";

/**
 * Filters that live in the address, so that a view can be reloaded, bookmarked and sent on. A filter at its default
 * is left out. Anyone can edit an address, so narrow a value with `oneOf` before trusting it.
 */
export function useUrlFilters<Name extends string>(
  defaults: Record<Name, string>,
): [Record<Name, string>, (changes: Partial<Record<Name, string>>) => void] {
  const params = useSearchParams();
  const filters = { ...defaults };
  for (const name in defaults) filters[name] = params.get(name) ?? defaults[name];

  function setFilters(changes: Partial<Record<Name, string>>): void {
    const url = new URL(location.href);
    for (const name in changes) {
      const value = changes[name];
      if (value === undefined || value === defaults[name]) url.searchParams.delete(name);
      else url.searchParams.set(name, value);
    }
    // Next follows the History API, and this way asks the server for nothing.
    history.replaceState(null, "", url);
  }

  return [filters, setFilters];
}

export function oneOf<Choice extends string>(
  value: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  return choices.find((choice) => choice === value);
}
