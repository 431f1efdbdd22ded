import type { Database } from "./connect";

const MAX_GROUP_SIZE = 500;

type Waiting<Item> = { item: Item; resolve(): void; reject(reason: unknown): void };

/**
 * Lets writes that arrive while one transaction is under way share the next. A lone write waits for nothing,
 * and the busier the server is, the less each write costs. `store` returns, for each item, the error that
 * refuses it or null. Nobody is answered before the commit.
 */
export function groupCommit<Item>(
  db: Database,
  store: (tx: Database, items: Item[]) => Promise<(Error | null)[]>,
): (item: Item) => Promise<void> {
  return inGroups((items) => db.transaction((tx) => store(tx, items)));
}

/** As `groupCommit`, for a `store` that commits by itself. */
export function inGroups<Item>(store: (items: Item[]) => Promise<(Error | null)[]>): (item: Item) => Promise<void> {
  const queue: Waiting<Item>[] = [];
  let running = false;

  async function commit(group: Waiting<Item>[]): Promise<void> {
    try {
      const refusals = await store(group.map(({ item }) => item));
      for (const [index, { resolve, reject }] of group.entries()) {
        if (refusals[index]) reject(refusals[index]);
        else resolve();
      }
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  }

  async function run(): Promise<void> {
    running = true;
    while (queue.length > 0) await commit(queue.splice(0, MAX_GROUP_SIZE));
    running = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (!running) void run();
    });
}
