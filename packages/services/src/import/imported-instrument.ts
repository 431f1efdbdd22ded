import type { Database } from "@teachline/db/connect";
import { instruments } from "@teachline/db/schema/instruments";
import type { Form, Scale } from "@teachline/domain/form/form";
import type { Instrument, InstrumentKind } from "@teachline/domain/instrument";
import { sql } from "drizzle-orm";
import { fingerprint } from "../evidence/fingerprint";

/** The scale of all student feedback. */
export const GRADES: Scale = {
  min: 0,
  max: 4,
  labels: ["0", "1", "2", "3", "4"].map((grade) => ({ en: grade, zh: grade })),
};

/** From a level of 0 to 100. */
export const toGrade = (level: number): number => Number(((level * GRADES.max) / 100).toFixed(8));

/** Stores a form that was made from a file, and is never offered. Files with the same `identity` share one. */
export async function storeImportedInstrument(
  tx: Database,
  kind: InstrumentKind,
  form: Form,
  identity: string[],
): Promise<Instrument> {
  const ref = { id: `imported-${fingerprint(identity).slice(0, 12)}`, version: 1, kind };
  await tx
    .insert(instruments)
    .values({ ...ref, form: JSON.stringify(form), builtIn: true, retired: true, publishedAt: sql`now()` })
    .onConflictDoNothing();
  return { ...ref, ...form };
}
