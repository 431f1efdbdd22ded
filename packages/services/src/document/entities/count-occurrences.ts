type Node = { next: Map<string, Node>; key?: string };

const SPACED_SCRIPT = /[\p{Script=Latin}\d]/u;

/**
 * Counts all the keys in one pass over each text, as a search for each would find them, except that a Latin word or a
 * number is not found inside another. A key that ends in a Latin letter also finds its plural in "s".
 */
export function createCounter(keys: Iterable<string>): { add(text: string): void; counts: Map<string, number> } {
  const root: Node = { next: new Map() };
  for (const key of keys) {
    let node = root;
    for (const unit of key.split("")) {
      const child = node.next.get(unit) ?? { next: new Map() };
      node.next.set(unit, child);
      node = child;
    }
    node.key = key;
  }
  const counts = new Map<string, number>();
  function add(text: string): void {
    const splitsWord = (at: number): boolean =>
      SPACED_SCRIPT.test(text.charAt(at - 1)) && SPACED_SCRIPT.test(text.charAt(at));
    for (let start = 0; start < text.length; start++) {
      let node = root.next.get(text.charAt(start));
      if (!node || splitsWord(start)) continue;
      for (let end = start + 1; node; node = node.next.get(text.charAt(end++))) {
        if (node.key === undefined || (splitsWord(end) && (text[end] !== "s" || splitsWord(end + 1)))) continue;
        counts.set(node.key, (counts.get(node.key) ?? 0) + 1);
      }
    }
  }
  return { add, counts };
}
