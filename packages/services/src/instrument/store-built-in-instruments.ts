import type { Database } from "@teachline/db/connect";
import { instruments } from "@teachline/db/schema/instruments";
import { BUILT_IN_INSTRUMENTS } from "@teachline/domain/instruments";
import { sql } from "drizzle-orm";

/** Stored like any other, so that their answers keep their meaning when a later release ships a new version. */
export async function storeBuiltInInstruments(tx: Database): Promise<void> {
  const rows = BUILT_IN_INSTRUMENTS.map(({ id, version, kind, ...form }) => ({
    id,
    version,
    kind,
    form: JSON.stringify(form),
    builtIn: true,
    publishedAt: sql`now()`,
  }));
  await tx.insert(instruments).values(rows).onConflictDoNothing();
}
