import type { Environment } from "./config";
import { readChoice } from "./read-choice";
import { userPath } from "./user-path";

/** Without `dir`, automatic backups go to the data folder. */
export type BackupSettings = { dir?: string; beforeUpgrade: boolean };

export function readBackupSettings(env: Environment, environment: Environment): BackupSettings {
  return {
    dir: env.BACKUP_DIR && userPath(env.BACKUP_DIR, environment),
    beforeUpgrade: readChoice(env, "BACKUP_BEFORE_UPGRADE", ["true", "false"]) === "true",
  };
}
