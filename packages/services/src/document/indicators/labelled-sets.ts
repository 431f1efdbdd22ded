import { lock } from "@teachline/db/locks";
import { select } from "@teachline/db/query";
import { textLabels } from "@teachline/db/schema/text-models";
import { byIndicator } from "@teachline/domain/indicator-coverage";
import type { Indicator, LabelledText } from "@teachline/domain/indicators";
import { Refusal, type RowProblem } from "@teachline/domain/refusal";
import { and, eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Person } from "../../access/actor";
import { labelledSetsManagedBy } from "../../access/labelled-sets";
import { recordAudit } from "../../audit/record-audit";
import type { Context } from "../../context";
import { nameText } from "../../inputs";
import { requireIndicatorsOn } from "../../text-model/indicators-switch";
import { saveTextLabels } from "../../text-model/labels";
import { requireStaff } from "../add-document";
import { readSetFile, type SetFile } from "./read-set-file";

export const labelledSetInput = z.object({ name: nameText });

export type SetPreview = {
  usable: number;
  repeats: number;
  counts: Record<Indicator | "none", number>;
  sample: (LabelledText<Indicator> & { row: number })[];
  problems: RowProblem[];
};

export type LabelledSet = { name: string; sentences: number; indicators: number; importedAt: string; isOwn: boolean };

const SAMPLE_ROWS = 5;

const isOfSet = (name: string): SQL | undefined => and(eq(textLabels.task, "indicators"), eq(textLabels.setName, name));

/** Stores nothing. */
export async function previewSet(context: Context, actor: Person, file: SetFile): Promise<SetPreview> {
  requireStaff(actor);
  await requireIndicatorsOn(context);
  const { rows, problems, repeats } = await readSetFile(file);
  const count = (label: Indicator | null): number => rows.filter((row) => row.label === label).length;
  const sample = rows.slice(0, SAMPLE_ROWS).map(({ row, text, label }) => ({ row, text, label }));
  return { usable: rows.length, repeats, counts: { ...byIndicator(count), none: count(null) }, sample, problems };
}

/** Stores the file's good rows, in place of the actor's own set of that name if there is one. */
export async function importSet(
  context: Context,
  actor: Person,
  { name }: z.infer<typeof labelledSetInput>,
  file: SetFile,
): Promise<{ sentences: number }> {
  requireStaff(actor);
  await requireIndicatorsOn(context);
  const { rows } = await readSetFile(file);
  if (rows.length === 0)
    throw new Refusal("invalid", { en: "No row of the file can be used.", zh: "文件中没有可用的行。" });
  await context.db.transaction(async (tx) => {
    await lock(tx, "labelledSets");
    if (await tx.$count(textLabels, and(isOfSet(name), sql`labelled_by is distinct from ${actor.id}`))) {
      throw new Refusal("conflict", {
        en: "Someone else has a set of this name. Choose another.",
        zh: "已有他人使用此名称，请换一个。",
      });
    }
    await tx.delete(textLabels).where(isOfSet(name));
    await saveTextLabels(
      tx,
      actor,
      rows.map(({ text, label }) => ({ task: "indicators", setName: name, text, label })),
    );
    await recordAudit(tx, actor, "labelled-set.import", { detail: { name, sentences: rows.length } });
  });
  return { sentences: rows.length };
}

export async function listSets(context: Context, actor: Person): Promise<LabelledSet[]> {
  requireStaff(actor);
  await requireIndicatorsOn(context);
  return select<LabelledSet>(
    context.db,
    sql`select set_name as name, count(*)::int as sentences, count(distinct label #>> '{}')::int as indicators,
        to_json(max(labelled_at)) as "importedAt", coalesce(bool_or(labelled_by = ${actor.id}), false) as "isOwn"
      from text_labels where task = 'indicators' and set_name is not null and ${labelledSetsManagedBy(actor)}
      group by set_name order by set_name`,
  );
}

/** Allowed while indicators are switched off. A model already trained on the set stays as it is. */
export async function deleteSet(
  { db }: Context,
  actor: Person,
  { name }: z.infer<typeof labelledSetInput>,
): Promise<void> {
  await db.transaction(async (tx) => {
    await lock(tx, "labelledSets");
    const deleted = await tx
      .delete(textLabels)
      .where(and(isOfSet(name), labelledSetsManagedBy(actor)))
      .returning({ id: textLabels.id });
    if (deleted.length === 0)
      throw new Refusal("not-found", { en: "There is no such labelled set.", zh: "找不到这个标注集。" });
    await recordAudit(tx, actor, "labelled-set.delete", { detail: { name, sentences: deleted.length } });
  });
}
