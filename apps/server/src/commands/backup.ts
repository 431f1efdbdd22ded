import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { connect } from "@teachline/db/connect";
import { readApplied, readMigrations } from "@teachline/db/migrations";
import { withOwnClient } from "@teachline/db/own-client";
import { Refusal } from "@teachline/domain/refusal";
import { OPERATOR } from "@teachline/services/access/actor";
import { recordAudit } from "@teachline/services/audit/record-audit";
import { countRows, type Manifest } from "@teachline/services/backup/manifest";
import { recordAttempt } from "@teachline/services/backup/record-attempt";
import { takeDueBackup } from "@teachline/services/backup/take-due-backup";
import { writeBackup } from "@teachline/services/backup/write-backup";
import { findFolder } from "../backups/find-folder";
import { describeError, log } from "../log";
import { contextOf } from "../open-installation";
import { type Config, readConfig, userPath } from "../runtime/config";
import { MIGRATIONS_DIR } from "../runtime/paths";
import { hasCluster } from "../runtime/postgres/has-cluster";
import { becomeBackgroundChild } from "./background-child";
import { count, printResult } from "./print-result";
import { type CommandFlags, withPostgres } from "./with-installation";

/** It neither creates nor migrates, so it can back up any release's database, as it is. */
export async function backupCommand(given: string, flags: CommandFlags & { replace?: boolean }): Promise<void> {
  const config = readConfig(flags);
  const file = userPath(given);
  if (!config.databaseUrl && !hasCluster(config.dataDir)) throw nothingThere(config);
  await withPostgres(config, async ({ url }, defer) => {
    const connection = connect(url);
    defer(connection.close);
    const context = contextOf(connection);
    const { version, secret, keepFreeBytes } = await findFolder(config, connection.db);
    const startedAt = context.now();
    const { bytes, manifest } = await withOwnClient(connection, async (client) => {
      if ((await readApplied(client)).length === 0) throw nothingThere(config);
      return writeBackup(client, file, {
        version,
        secret,
        takenAt: startedAt,
        replace: flags.replace,
        keepFreeBytes: onSameDisk(dirname(file), config.dataDir) ? keepFreeBytes : 0,
      });
    });
    if (manifest.migrations.length >= readMigrations(MIGRATIONS_DIR).length) {
      await recordAudit(context.db, OPERATOR, "backup.take")
        .then(() => recordAttempt(context, { kind: "command", startedAt, file, bytes }))
        .catch((error) => log(`The backup is whole, but the database could not note it: ${describeError(error)}`));
    }
    if (secret === null) {
      log("The backup holds no secret: none that a server has used is in TEACHLINE_SECRET or the data folder.");
    }
    const size = `${(bytes / 1e6).toFixed(1)} MB`;
    printResult(
      flags,
      { ...summarise(file, manifest), bytes },
      `Backed up ${count(countRows(manifest), "row")} to ${file} (${size}).`,
    );
  });
}

/** What a server starts when a backup is due. */
export function backupDue(flags: CommandFlags): Promise<void> {
  becomeBackgroundChild();
  const config = readConfig(flags);
  return withPostgres(config, async ({ url }, defer) => {
    const connection = connect(url);
    defer(connection.close);
    await takeDueBackup(contextOf(connection), connection, await findFolder(config, connection.db));
  });
}

export function summarise(file: string, manifest: Manifest): object {
  const { takenAt, teachline, postgres, hasSecret, tables } = manifest;
  const rowsOf = Object.fromEntries(tables.map(({ name, rows }) => [name, rows]));
  return { file, takenAt, teachline, postgres, hasSecret, rows: countRows(manifest), tables: rowsOf };
}

function onSameDisk(...folders: [string, string]): boolean {
  return folders.every(existsSync) && statSync(folders[0]).dev === statSync(folders[1]).dev;
}

function nothingThere({ databaseUrl, dataDir }: Config): Refusal {
  const place = databaseUrl ? "DATABASE_URL" : dataDir;
  return new Refusal("not-found", {
    en: `${place} holds no installation to back up.`,
    zh: `${place} 中没有可备份的安装。`,
  });
}
