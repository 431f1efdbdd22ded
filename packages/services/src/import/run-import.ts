import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { only } from "@teachline/db/query";
import { imports } from "@teachline/db/schema/evidence";
import { countIgnored, type Ignored, type ImportKind, type ImportProgress } from "@teachline/domain/import-plan";
import { eq, sql, TransactionRollbackError } from "drizzle-orm";
import type { Actor } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { updateLeans } from "../model/update-leans";
import type { Store, Stored } from "./importer";

export type { ImportKind };

export type ImportRequest = {
  kind: ImportKind;
  format?: string;
  fileName: string;
  dryRun?: boolean;
  skipBadRows?: boolean;
  onProgress?: (progress: ImportProgress) => void;
  /** Runs in the transaction of an import that is kept. */
  onKept?: (tx: Database) => Promise<void>;
};

export type ImportReport = Stored & {
  kind: ImportKind;
  /** Only `imported` stored anything. Otherwise the counts say what the good rows would do. */
  outcome: "imported" | "previewed" | "refused";
  refused: number;
  ignored: Ignored[];
  waiting: number;
  /** Null unless it was imported. */
  importId: number | null;
};

const TABLES: Record<ImportKind, string> = {
  roster: "people, memberships, grants, units",
  teaching: "teaching",
  feedback: "evidence, feedback_results",
  scores: "evidence",
  logs: "evidence, log_actions",
  questionnaire: "evidence, records",
  interviews: "evidence",
  catalogue: "training_entries",
  training: "training_enrolments",
};
const RATING_KINDS: ImportKind[] = ["scores", "feedback", "questionnaire", "interviews"];
const ANALYSE_FROM_ROWS = 500;

/** All or nothing. A preview or a refusal does the same work as an import and rolls it back, so its counts are exact. */
export async function runImport(
  context: Context,
  actor: Actor,
  request: ImportRequest,
  store: Store,
): Promise<ImportReport> {
  const { kind, format = kind, fileName } = request;
  let report!: ImportReport;
  try {
    await context.db.transaction(async (tx) => {
      await lock(tx, "imports");
      const { id } = only(
        await tx.insert(imports).values({ kind, format, fileName, authorId: actor.id }).returning({ id: imports.id }),
      );
      const progress = (rows: number, ofRows?: number): void =>
        request.onProgress?.({ step: "storing", rows, share: ofRows ? rows / ofRows : null });
      progress(0);
      const stored = await store({ context, tx, settings: await readSettings(context, tx), importId: id, progress });
      const problems = stored.problems.sort((a, b) => a.row - b.row);
      const refused = new Set(problems.map((problem) => problem.row)).size;
      const outcome = refused > 0 && !request.skipBadRows ? "refused" : request.dryRun ? "previewed" : "imported";
      const ignored = (stored.ignored ?? []).filter(({ count }) => count > 0);
      const { added, updated, repeated, waiting = 0 } = stored;
      const importId = outcome === "imported" ? id : null;
      report = { kind, outcome, ...stored, refused, problems, ignored, waiting, importId };
      if (outcome !== "imported") tx.rollback();
      await tx
        .update(imports)
        .set({ added, updated, repeated, refused, waiting, ignored: countIgnored(ignored) })
        .where(eq(imports.id, id));
      await request.onKept?.(tx);
      await recordAudit(tx, actor, `import.${kind}`, { detail: { importId: id } });
      // Autovacuum would take a minute to learn of the new rows, and the scoring starts now.
      if (added >= ANALYSE_FROM_ROWS) await tx.execute(sql.raw(`analyze (skip_locked) ${TABLES[kind]}`));
    });
  } catch (error) {
    if (!(error instanceof TransactionRollbackError)) throw error;
  }
  if (report.outcome === "imported" && RATING_KINDS.includes(kind)) await updateLeans(context);
  context.wakeScoring();
  return report;
}
