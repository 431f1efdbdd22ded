import { instruments } from "@teachline/db/schema/instruments";
import type { Text } from "@teachline/domain/form/form";
import { INSTRUMENT_KINDS, type InstrumentKind, type InstrumentRef } from "@teachline/domain/instrument";
import { desc, isNotNull, sql } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "../context";
import { SHIPPED_INSTRUMENTS } from "./shipped-instruments";

export const offeredInput = z.object({ kind: z.enum(INSTRUMENT_KINDS) });

export type OfferedInstrument = InstrumentRef & { kind: InstrumentKind; title: Text; builtIn: boolean };

/** Of the instrument as a whole, so that a new version of a retired one is not offered either. */
export const IS_RETIRED = sql<boolean>`bool_or(${instruments.retired}) over (partition by ${instruments.id})`;

/** Where an instrument stands in a list: the institution's own come first, then the built-in ones in their own order. */
export function builtInRank({ id, builtIn }: { id: string; builtIn: boolean }): number {
  if (!builtIn) return -1;
  const at = SHIPPED_INSTRUMENTS.findIndex((each) => each.id === id);
  return at < 0 ? SHIPPED_INSTRUMENTS.length : at;
}

/** The latest published version of each instrument that is not retired. The institution's own lead, newest first. */
export async function listOfferedInstruments(
  context: Context,
  { kind }: z.infer<typeof offeredInput>,
): Promise<OfferedInstrument[]> {
  const latest = await context.db
    .selectDistinctOn([instruments.id], {
      id: instruments.id,
      version: instruments.version,
      kind: instruments.kind,
      title: sql<Text>`${instruments.form}::json -> 'title'`,
      builtIn: instruments.builtIn,
      retired: IS_RETIRED,
      publishedAt: instruments.publishedAt,
    })
    .from(instruments)
    .where(isNotNull(instruments.publishedAt))
    .orderBy(instruments.id, desc(instruments.version));
  return latest
    .filter((row) => row.kind === kind && !row.retired)
    .sort((a, b) => builtInRank(a) - builtInRank(b) || Number(b.publishedAt) - Number(a.publishedAt))
    .map(({ id, version, title, builtIn }) => ({ id, version, kind, title, builtIn }));
}
