import type { Database } from "@teachline/db/connect";
import { instruments } from "@teachline/db/schema/instruments";
import type { Instrument, InstrumentKind, InstrumentRef } from "@teachline/domain/instrument";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq, isNotNull } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { cachedForAccess } from "../access/access-cache";
import type { Context } from "../context";
import { freeText, id } from "../inputs";

export const instrumentRef = z.object({ id: freeText(100).min(1), version: id });

// A published version changes when someone whom it names is erased.
const cacheOf = cachedForAccess(async () => new LRUCache<string, Instrument>({ max: 200 }));

/** A published version, with its answer key. With `kind`, one of another kind looks absent. */
export async function loadInstrument(
  context: Context,
  ref: InstrumentRef,
  { kind, tx = context.db }: { kind?: InstrumentKind; tx?: Database } = {},
): Promise<Instrument> {
  const key = `${ref.version} ${ref.id}`;
  const cache = await cacheOf(context);
  const instrument = cache.get(key) ?? (await readPublished(tx, ref));
  if (!instrument || (kind && instrument.kind !== kind)) {
    throw new Refusal("not-found", { en: "There is no such form.", zh: "找不到这份量表。" });
  }
  cache.set(key, instrument);
  return instrument;
}

async function readPublished(db: Database, { id, version }: InstrumentRef): Promise<Instrument | undefined> {
  const [row] = await db
    .select({ kind: instruments.kind, form: instruments.form })
    .from(instruments)
    .where(and(eq(instruments.id, id), eq(instruments.version, version), isNotNull(instruments.publishedAt)));
  return row && { ...JSON.parse(row.form), id, version, kind: row.kind };
}
