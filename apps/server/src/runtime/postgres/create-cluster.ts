import { mkdtemp, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Account, handOver } from "./account";
import { program } from "./binaries";
import { launch } from "./launch";

export const SUPERUSER = "teachline";
const DRAFT_PREFIX = "postgres.draft-";

type NewCluster = {
  dataDir: string;
  clusterDir: string;
  binDir: string;
  account: Account;
  password: string;
  throwaway: boolean;
};

/** Builds the cluster aside and renames it into place, so that an interrupted attempt leaves no half of one. */
export async function createCluster({
  dataDir,
  clusterDir,
  binDir,
  account,
  password,
  throwaway,
}: NewCluster): Promise<void> {
  for (const name of await readdir(dataDir)) {
    // The initdb of a killed process may still be writing there, hence the retries.
    if (name.startsWith(DRAFT_PREFIX)) await rm(join(dataDir, name), { recursive: true, force: true, maxRetries: 10 });
  }
  const draft = await mkdtemp(join(dataDir, DRAFT_PREFIX));
  try {
    await writeFile(join(draft, "password"), password, { mode: 0o600 });
    handOver(draft, account);
    const initdb = launch({
      dataDir,
      file: program(binDir, "initdb"),
      folder: draft,
      args: (folder) => [
        `--pgdata=${join(folder, "cluster")}`,
        `--pwfile=${join(folder, "password")}`,
        `--username=${SUPERUSER}`,
        "--auth=scram-sha-256",
        "--encoding=UTF8",
        // Any other collation changes with the C library, which silently corrupts indexes.
        "--locale=C",
        "--data-checksums",
        "--no-instructions",
        ...(throwaway ? ["--no-sync"] : []),
      ],
      account,
    });
    if (!(await initdb.ended)) throw initdb.failure();
    await rename(join(draft, "cluster"), clusterDir);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}
