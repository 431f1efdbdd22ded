import { connect } from "@teachline/db/connect";
import { migrate } from "@teachline/db/migrate";
import type { Context } from "@teachline/services/context";
import { prepareInstallation } from "@teachline/services/installation/prepare-installation";
import type { Defer } from "./cleanup";
import { MIGRATIONS_DIR } from "./runtime/paths";

/** Connects, migrates and, in an empty database, creates the installation in this machine's time zone. */
export async function openInstallation(databaseUrl: string, defer: Defer): Promise<Context> {
  const connection = connect(databaseUrl);
  defer(connection.close);
  await migrate(connection, MIGRATIONS_DIR);
  const context: Context = { db: connection.db, now: () => new Date(), wakeScoring: () => {} };
  // Node reports no zone, or an unknown one, on a machine where none is set.
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  await prepareInstallation(context, timeZone && timeZone !== "Etc/Unknown" ? timeZone : "UTC");
  return context;
}
