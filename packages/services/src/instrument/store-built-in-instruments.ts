import type { Database } from "@teachline/db/connect";
import { instruments } from "@teachline/db/schema/instruments";
import { sql } from "drizzle-orm";
import { SHIPPED_INSTRUMENTS } from "./shipped-instruments";

/** Stored like any other, so that their answers keep their meaning when a later release ships a new version. */
export async function storeBuiltInInstruments(tx: Database): Promise<void> {
  const rows = SHIPPED_INSTRUMENTS.map(({ id, version, kind, ...form }) => ({
    id,
    version,
    kind,
    form: JSON.stringify(form),
    builtIn: true,
    publishedAt: sql`now()`,
  }));
  await tx.insert(instruments).values(rows).onConflictDoNothing();
}
