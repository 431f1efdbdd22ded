/** A row goes under each of its keys, as a teacher does under their unit and those above it. */
export function groupByEach<Row, Key>(rows: Row[], keysOf: (row: Row) => Key[]): Map<Key, Row[]> {
  const groups = new Map<Key, Row[]>();
  for (const row of rows) {
    for (const key of keysOf(row)) {
      const group = groups.get(key);
      if (group) group.push(row);
      else groups.set(key, [row]);
    }
  }
  return groups;
}
