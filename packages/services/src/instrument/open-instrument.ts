import { instruments } from "@teachline/db/schema/instruments";
import type { Form } from "@teachline/domain/form/form";
import type { InstrumentKind, InstrumentRef } from "@teachline/domain/instrument";
import { desc, eq } from "drizzle-orm";
import type { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import type { Context } from "../context";
import { noSuchInstrument, stampOf } from "./instrument-versions";
import { instrumentRef } from "./load-instrument";

export const openInstrumentInput = instrumentRef.partial({ version: true });

export type OpenedInstrument = InstrumentRef & {
  kind: InstrumentKind;
  builtIn: boolean;
  retired: boolean;
  form: Form;
  stamp: string;
  /** Null for a draft. */
  publishedAt: string | null;
  /** The latest first. */
  versions: { version: number; draft: boolean }[];
};

/** One version with its answer key, draft or not. Without `version`, the latest. */
export async function openInstrument(
  context: Context,
  actor: Actor,
  { id, version }: z.infer<typeof openInstrumentInput>,
): Promise<OpenedInstrument> {
  requireRole(actor, "administrator");
  const rows = await context.db
    .select()
    .from(instruments)
    .where(eq(instruments.id, id))
    .orderBy(desc(instruments.version));
  const row = version ? rows.find((each) => each.version === version) : rows[0];
  if (!row) throw noSuchInstrument();
  return {
    id,
    version: row.version,
    kind: row.kind,
    builtIn: row.builtIn,
    retired: rows.some((each) => each.retired),
    form: JSON.parse(row.form),
    stamp: stampOf(row.form),
    publishedAt: row.publishedAt?.toISOString() ?? null,
    versions: rows.map((each) => ({ version: each.version, draft: !each.publishedAt })),
  };
}
