type Pack<Item, Result> = { items: Item[]; size: number; results: Promise<Result[]> };

/**
 * Gathers the items that are asked for at once into packs of up to `maxSize`, and runs the packs in turn. A longer item
 * goes alone, and nothing waits for a pack to fill.
 */
export function inPacks<Item extends { length: number }, Result>(
  maxSize: number,
  run: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  let filling: Pack<Item, Result> | undefined;
  let turn: Promise<unknown> = Promise.resolve();

  function startPack(): Pack<Item, Result> {
    const items: Item[] = [];
    const results = turn.then(() => {
      if (filling?.items === items) filling = undefined;
      return run(items);
    });
    turn = results.catch(() => {});
    return { items, size: 0, results };
  }

  return async (item) => {
    if (!filling || filling.size + item.length > maxSize) filling = startPack();
    filling.size += item.length;
    const place = filling.items.push(item) - 1;
    return (await filling.results)[place] as Result;
  };
}
