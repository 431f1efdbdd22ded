import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createTemplate } from "@teachline/db/testing/create-database";
import { APP_ROOT } from "../paths";
import { openPostgres } from "../postgres";
import { readPidFile } from "../postgres/postmaster";
import { isAlive } from "../processes";

/** Starts the one PostgreSQL of a test run. Each test creates its own database through TEST_DATABASE_URL. */
export default async function startTestPostgres(): Promise<() => Promise<void>> {
  const dataDir = mkdtempSync(join(tmpdir(), "teachline-test-"));
  // Inside the checkout, where a bundle finds its dependencies.
  const bundlesDir = join(APP_ROOT, "node_modules", ".cache", basename(dataDir));
  process.env.TEST_BUNDLES_DIR = bundlesDir;
  // An interrupted run exits without its teardown.
  process.once("exit", () => {
    const postmaster = readPidFile(join(dataDir, "postgres"));
    if (postmaster && isAlive(postmaster.pid)) process.kill(postmaster.pid, "SIGQUIT");
    for (const folder of [dataDir, bundlesDir]) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  // Ctrl-C comes twice, from the terminal and from npm, and Vitest catches only the first.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

  const postgres = await openPostgres({ dataDir }, { supervise: false, throwaway: true, log: console.error });
  process.env.TEST_DATABASE_URL = postgres.url;
  await createTemplate();
  return postgres.stop;
}
