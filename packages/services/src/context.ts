import type { Database } from "@teachline/db/connect";

/** What every service works with. */
export type Context = {
  db: Database;
  now(): Date;
  /** Tells this process's scoring worker that a committed change awaits it. Without the call it still finds the change. */
  wakeScoring(): void;
};

/** Something that a process makes once for each database, such as a cache. */
export function oncePerDatabase<Value>(create: (context: Context) => Value): (context: Context) => Value {
  const made = new WeakMap<Database, Value>();
  return (context) => {
    const value = made.get(context.db) ?? create(context);
    made.set(context.db, value);
    return value;
  };
}
