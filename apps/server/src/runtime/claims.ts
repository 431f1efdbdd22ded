import { hash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describeProcess } from "./processes";

/*
 * Node has no flock, so processes that share a data folder announce themselves with empty files whose names say who
 * they are. No name is ever used twice, so anyone may delete a dead process's claim without racing a live one.
 */

export type ClaimKind = "lock" | "server" | "command";

/** Names a folder itself, so that a copy of it inherits no claims and no running database. */
export function folderIdentity(folder: string): string {
  const { dev, ino } = statSync(folder, { bigint: true });
  return `${dev}-${ino}`;
}

function fingerprint(dataDir: string, pid: number): string | undefined {
  const facts = describeProcess(pid);
  return facts && hash("sha256", `${folderIdentity(dataDir)} ${facts.birth}`).slice(0, 16);
}

/** Returns the function that withdraws the claim. */
export function claim(dataDir: string, kind: ClaimKind): () => void {
  mkdirSync(join(dataDir, "run"), { recursive: true, mode: 0o700 });
  const file = join(dataDir, "run", [kind, process.pid, fingerprint(dataDir, process.pid), randomUUID()].join("."));
  writeFileSync(file, "");
  return () => rmSync(file, { force: true });
}

/** The process id behind each live claim of one kind. */
export function claimants(dataDir: string, kind: ClaimKind): number[] {
  return readdirSync(join(dataDir, "run")).flatMap((name) => {
    const [claimed, pid, print] = name.split(".");
    if (claimed !== kind) return [];
    if (print === fingerprint(dataDir, Number(pid))) return [Number(pid)];
    rmSync(join(dataDir, "run", name), { force: true });
    return [];
  });
}

/** Runs `work` while no other process does. Whoever claims and then sees no second claim has the lock. */
export async function withLock<Result>(dataDir: string, work: () => Promise<Result>): Promise<Result> {
  for (;;) {
    const withdraw = claim(dataDir, "lock");
    try {
      if (claimants(dataDir, "lock").length === 1) return await work();
    } finally {
      withdraw();
    }
    await sleep(10 + Math.random() * 40);
  }
}
