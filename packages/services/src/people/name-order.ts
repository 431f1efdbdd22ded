// Sorted here and not in SQL, since a database may have been created without a collation that knows pinyin.
const collator = new Intl.Collator("zh-Hans", { numeric: true });

export const compareText = collator.compare;

export function byName(a: { name: string }, b: { name: string }): number {
  return compareText(a.name, b.name);
}
