/** Gives each name as it was first met, so that `WELDING 1` and `Welding 1` are one course. */
export function firstSpelling(): (name: string) => string {
  const spellings = new Map<string, string>();
  return (name) => {
    const key = name.normalize("NFKC").toLowerCase();
    if (!spellings.has(key)) spellings.set(key, name);
    return spellings.get(key) ?? name;
  };
}
