import type { Database } from "@teachline/db/connect";

/** What every service works with. */
export type Context = {
  db: Database;
  now(): Date;
  /** Tells this process's scoring worker that a committed change awaits it. Without the call it still finds the change. */
  wakeScoring(): void;
};
