import { lock } from "@teachline/db/locks";
import { only } from "@teachline/db/query";
import { type importKind, imports } from "@teachline/db/schema/evidence";
import type { Parsed } from "@teachline/formats/read-options";
import { eq, sql, TransactionRollbackError } from "drizzle-orm";
import type { Actor } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import type { Importer, Stored } from "./importer";

export type ImportKind = (typeof importKind.enumValues)[number];

export type ImportRequest = { kind: ImportKind; fileName: string; dryRun?: boolean; skipBadRows?: boolean };

export type ImportReport = Stored & {
  kind: ImportKind;
  /** Only `imported` stored anything. Otherwise the counts say what the good rows would do. */
  outcome: "imported" | "previewed" | "refused";
  refused: number;
};

const TABLES: Record<ImportKind, string> = {
  roster: "people, memberships, grants, units",
  teaching: "teaching",
  feedback: "evidence, feedback_results",
  scores: "evidence",
  logs: "evidence, log_actions",
};
const ANALYSE_FROM_ROWS = 500;

/** All or nothing. A preview or a refusal does the same work as an import and rolls it back, so its counts are exact. */
export async function runImport<Row>(
  context: Context,
  actor: Actor,
  request: ImportRequest,
  parsed: Parsed<Row>,
  importer: Importer<Row>,
): Promise<ImportReport> {
  const { kind, fileName } = request;
  let report!: ImportReport;
  try {
    await context.db.transaction(async (tx) => {
      await lock(tx, "imports");
      const { id } = only(
        await tx.insert(imports).values({ kind, fileName, authorId: actor.id }).returning({ id: imports.id }),
      );
      const stored = await importer(
        { context, tx, settings: await readSettings(context, tx), importId: id },
        parsed.rows,
      );
      const problems = parsed.problems.concat(stored.problems).sort((a, b) => a.row - b.row);
      const refused = new Set(problems.map((problem) => problem.row)).size;
      const outcome = refused > 0 && !request.skipBadRows ? "refused" : request.dryRun ? "previewed" : "imported";
      report = { kind, outcome, ...stored, refused, problems };
      if (outcome !== "imported") tx.rollback();
      const { added, updated, repeated } = stored;
      await tx.update(imports).set({ added, updated, repeated, refused }).where(eq(imports.id, id));
      await recordAudit(tx, actor, `import.${kind}`, { detail: { importId: id } });
      // Autovacuum would take a minute to learn of the new rows, and the scoring starts now.
      if (added >= ANALYSE_FROM_ROWS) await tx.execute(sql.raw(`analyze (skip_locked) ${TABLES[kind]}`));
    });
  } catch (error) {
    if (!(error instanceof TransactionRollbackError)) throw error;
  }
  context.wakeScoring();
  return report;
}
