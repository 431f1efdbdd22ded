import { TransactionRollbackError } from "drizzle-orm";
import type { Database } from "./connect";

/** Does the work in a transaction and rolls it back, for a preview whose counts are exact. */
export async function rehearse<Result>(db: Database, work: (tx: Database) => Promise<Result>): Promise<Result> {
  let result!: Result;
  try {
    await db.transaction(async (tx) => {
      result = await work(tx);
      tx.rollback();
    });
  } catch (error) {
    if (!(error instanceof TransactionRollbackError)) throw error;
  }
  return result;
}
