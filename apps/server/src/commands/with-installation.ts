import { constants } from "node:os";
import { despiteFullDisk } from "@teachline/db/disk-guard";
import { Refusal } from "@teachline/domain/refusal";
import type { Context } from "@teachline/services/context";
import { deriveFeedEvidence } from "@teachline/services/feed/derive-feed-evidence";
import { type Defer, interruption, withCleanup } from "../cleanup";
import { log } from "../log";
import { openInstallation } from "../open-installation";
import { type Config, type Flags, readConfig } from "../runtime/config";
import { openPostgres, type Postgres } from "../runtime/postgres";

export type CommandFlags = Flags & { json?: boolean };

/** `catchUp` returns once the scores are up to date, whether or not a server is running. */
export type Installation = { context: Context; catchUp(): Promise<void> };

/** Runs a command against the stored data. */
export async function withInstallation<Result>(
  flags: CommandFlags,
  work: (installation: Installation) => Promise<Result>,
): Promise<Result> {
  const config = readConfig(flags);
  return withPostgres(config, async (postgres, defer) => {
    const context = await openInstallation(postgres, defer, config);
    // A server may have acknowledged events a moment ago, or just before it died.
    await despiteFullDisk(() => deriveFeedEvidence(context));
    return work({ context, catchUp: () => catchUp(config, context, defer) });
  });
}

/** For a command that reads, and stores little but its audit entry. It works on a full disk too. */
export function withExport(flags: CommandFlags, work: (installation: Installation) => Promise<void>): Promise<void> {
  return withInstallation(flags, (installation) => despiteFullDisk(() => work(installation)));
}

/** Runs a command against the database as it is, without migrating it. */
export function withPostgres<Result>(
  config: Config,
  work: (postgres: Postgres, defer: Defer) => Promise<Result>,
): Promise<Result> {
  return withCleanup(async (defer) => {
    const opening = openPostgres(config, { supervise: false, log });
    // Whatever was under way rolls back, and queued scores wait for the next command or server.
    void interruption().then((signal) =>
      opening.then(({ stop }) => stop()).finally(() => process.exit(128 + constants.signals[signal])),
    );
    const postgres = await opening;
    defer(postgres.stop);
    return work(postgres, defer);
  });
}

async function catchUp(config: Config, context: Context, defer: Defer): Promise<void> {
  const scoring = await import("@teachline/services/scoring/catch-up");
  try {
    await scoring.catchUp(context, async () => (await import("../open-inference")).openInference(config, defer));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal("unavailable", {
      en: `${error.text.en} Everything is saved, and the scores will catch up when the service is back.`,
      zh: `${error.text.zh}数据已全部保存，服务恢复后分数会自动更新。`,
    });
  }
}
