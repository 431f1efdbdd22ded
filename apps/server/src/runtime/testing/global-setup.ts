import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openPostgres } from "../postgres";
import { readPidFile } from "../postgres/postmaster";
import { isAlive } from "../processes";

/** Starts the one PostgreSQL of a test run. Each test creates its own database through TEST_DATABASE_URL. */
export default async function startTestPostgres(): Promise<() => Promise<void>> {
  const dataDir = await mkdtemp(join(tmpdir(), "teachline-test-"));
  const postgres = await openPostgres({ dataDir }, { supervise: false, throwaway: true, log: console.error });
  process.env.TEST_DATABASE_URL = postgres.url;
  // An interrupted run exits without its teardown.
  process.once("exit", () => {
    const postmaster = readPidFile(join(dataDir, "postgres"));
    if (postmaster && isAlive(postmaster.pid)) process.kill(postmaster.pid, "SIGQUIT");
  });
  return async () => {
    await postgres.stop();
    await rm(dataDir, { recursive: true });
  };
}
