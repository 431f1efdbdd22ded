import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { rehearse } from "@teachline/db/rehearse";
import { imports } from "@teachline/db/schema/evidence";
import { onerosterStates } from "@teachline/db/schema/undo";
import { Refusal } from "@teachline/domain/refusal";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../../access/actor";
import { recordAudit } from "../../audit/record-audit";
import type { Context } from "../../context";
import { id } from "../../inputs";
import { readSettings } from "../../installation/read-settings";
import { updateLeans } from "../../model/update-leans";
import { handOverRepeats, undoFeedback, undoInterviews, undoLogs, undoRatings, undoWaiting } from "./undo-evidence";
import { undoRoster } from "./undo-roster";
import { undoTeaching } from "./undo-teaching";
import { undoTraining } from "./undo-training";
import type { Undoing } from "./undoing";

export const undoImportInput = z.object({ importId: id });
type Input = z.infer<typeof undoImportInput>;

export type Undo = Pick<Undoing, "undoes" | "keeps" | "warnings"> & { importId: number; fileName: string };

// Each looks for the rows that carry the import's id, since a kind may bring several: a OneRoster zip also brings teaching.
const STEPS = [
  handOverRepeats,
  undoRatings,
  undoFeedback,
  undoInterviews,
  undoTeaching,
  undoTraining,
  undoRoster,
  forgetOneRoster,
  undoWaiting,
  undoLogs,
];

/** Says what an undo would do and leave, by doing it and rolling back. */
export function previewUndo(context: Context, actor: Actor, input: Input): Promise<Undo> {
  requireRole(actor, "administrator");
  return rehearse(context.db, (tx) => undo(context, tx, actor, input, true));
}

export async function undoImport(context: Context, actor: Actor, input: Input): Promise<Undo> {
  requireRole(actor, "administrator");
  const result = await context.db.transaction((tx) => undo(context, tx, actor, input, false));
  await updateLeans(context);
  context.wakeScoring();
  return result;
}

async function undo(
  context: Context,
  tx: Database,
  actor: Actor,
  { importId }: Input,
  isPreview: boolean,
): Promise<Undo> {
  await lock(tx, "imports");
  const [past] = await tx.select().from(imports).where(eq(imports.id, importId));
  if (!past)
    throw new Refusal("not-found", { en: `There is no import ${importId}.`, zh: `找不到第 ${importId} 号导入。` });
  if (past.undoneAt) throw new Refusal("conflict", { en: "This import is already undone.", zh: "此次导入已经撤销。" });
  if (past.authorId === null && actor.kind === "person" && (await readSettings(context, tx)).simulated) {
    throw new Refusal("conflict", {
      en: "The demo is made of this import, and there is no file to import again. Try undoing an import of your own.",
      zh: "演示数据来自此次导入，且没有可重新导入的文件。请试着撤销您自己的导入。",
    });
  }
  if (past.kind === "roster") await lock(tx, "people");
  await tx.update(imports).set({ undoneAt: context.now() }).where(eq(imports.id, importId));
  const undoing: Undoing = { context, tx, actor, past, isPreview, undoes: [], keeps: [], warnings: [] };
  for (const step of STEPS) await step(undoing);
  const [undoes = [], keeps = []] = [undoing.undoes, undoing.keeps].map((lines) =>
    lines.filter(({ count }) => count > 0),
  );
  const counts = Object.fromEntries(undoes.map(({ id, count }) => [id, count]));
  await recordAudit(tx, actor, "import.undo", { detail: { importId, ...counts } });
  return { importId, fileName: past.fileName, undoes, keeps, warnings: undoing.warnings };
}

/** The next delta then applies to the import before. */
async function forgetOneRoster({ tx, past }: Undoing): Promise<void> {
  await tx.delete(onerosterStates).where(eq(onerosterStates.importId, past.id));
}
