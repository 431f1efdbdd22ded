import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openPostgres } from "../postgres";

/** Starts the one PostgreSQL of a test run. Each test creates its own database through TEST_DATABASE_URL. */
export default async function startTestPostgres(): Promise<() => Promise<void>> {
  const dataDir = await mkdtemp(join(tmpdir(), "teachline-test-"));
  const postgres = await openPostgres({ dataDir }, { supervise: false, throwaway: true, log: console.error });
  process.env.TEST_DATABASE_URL = postgres.url;
  return async () => {
    await postgres.stop();
    await rm(dataDir, { recursive: true });
  };
}
