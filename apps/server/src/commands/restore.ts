import { connect } from "@teachline/db/connect";
import { readMigrations } from "@teachline/db/migrations";
import { OPERATOR } from "@teachline/services/access/actor";
import { recordAudit } from "@teachline/services/audit/record-audit";
import { countRows } from "@teachline/services/backup/manifest";
import { openBackup } from "@teachline/services/backup/open-backup";
import { noRoom } from "@teachline/services/backup/write-whole-file";
import { checkSecret, restoreInstallation } from "../backups/restore-installation";
import { withCleanup } from "../cleanup";
import { log } from "../log";
import { readConfig, userPath } from "../runtime/config";
import { MIGRATIONS_DIR } from "../runtime/paths";
import { summarise } from "./backup";
import { count, printResult } from "./print-result";
import { type CommandFlags, withPostgres } from "./with-installation";

export function restoreCommand(
  given: string,
  flags: CommandFlags & { replace?: boolean; check?: boolean },
): Promise<void> {
  const config = readConfig(flags);
  const file = userPath(given);
  return withCleanup(async (defer) => {
    const backup = await openBackup(file, readMigrations(MIGRATIONS_DIR));
    defer(backup.close);
    const summary = summarise(file, backup.manifest);
    const contents = `${count(countRows(backup.manifest), "row")} as they stood at ${backup.manifest.takenAt}`;
    if (flags.check) return printResult(flags, { ...summary, restored: false }, `${file} is whole: ${contents}.`);

    checkSecret(config, backup);
    const outcome = await withPostgres(config, async (postgres, defer) => {
      const connection = connect(postgres.url, postgres);
      defer(connection.close);
      const restored = await restoreInstallation(config, connection, backup, flags.replace ?? false).catch((error) => {
        throw postgres.isDiskFull?.() ? noRoom(config.dataDir) : error;
      });
      await recordAudit(connection.db, OPERATOR, "backup.restore", { detail: { takenAt: backup.manifest.takenAt } });
      return restored;
    });
    if (outcome.leftOut.length > 0) log(`Left out tables that are not Teachline's: ${outcome.leftOut.join(", ")}.`);
    if (backup.secret === null) {
      log("The backup holds no secret. Second factors and printed codes need the earlier one, in TEACHLINE_SECRET.");
    }
    printResult(
      flags,
      { ...summary, restored: true, ...outcome },
      `Restored ${contents}. Everyone must sign in again.`,
    );
  });
}
