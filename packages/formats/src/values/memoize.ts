const MAX_ENTRIES = 50_000;

/** Columns repeat their values. A column that does not only fills the cache, and then goes without. */
export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    const known = values.get(key);
    if (known !== undefined) return known;
    const value = compute(key);
    if (values.size < MAX_ENTRIES) values.set(key, value);
    return value;
  };
}
