import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "@teachline/domain/refusal";
import { folderIdentity } from "../claims";
import { describeProcess } from "../processes";
import { isTaken } from "./port";

export type Postmaster = { pid: number; port: number; ready: boolean };

const NAME_PREFIX = "teachline-";

/** Stands on the postmaster's command line, where it proves which folder that process serves. */
export function clusterName(clusterDir: string): string {
  return `${NAME_PREFIX}${folderIdentity(clusterDir)}`;
}

/** What postmaster.pid says, true or not: line 1 is the process id, line 4 the port and line 8 the state. */
export function readPidFile(clusterDir: string): Postmaster | undefined {
  try {
    const lines = readFileSync(join(clusterDir, "postmaster.pid"), "utf8").split("\n");
    return { pid: Math.abs(Number(lines[0])), port: Number(lines[3]), ready: lines[7]?.trim() === "ready" };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

/** The cluster's live postmaster. After a reboot, or in a copy of the folder, the pid file names a stranger. */
export async function findPostmaster(clusterDir: string): Promise<Postmaster | undefined> {
  const recorded = readPidFile(clusterDir);
  const command = recorded && describeProcess(recorded.pid)?.command;
  if (!recorded || !command) return undefined;
  if (command.includes(`cluster_name=${clusterName(clusterDir)} `)) return recorded;
  const startedByHand = /^[^:]*\bpost(gres|master)( |$)/.test(command) && !command.includes(`=${NAME_PREFIX}`);
  if (!startedByHand || !(await isTaken(recorded.port))) return undefined;
  throw new Refusal("conflict", {
    en: `Another program has started PostgreSQL on ${clusterDir} (process ${recorded.pid}); stop it first.`,
    zh: `其他程序已在 ${clusterDir} 上启动 PostgreSQL（进程 ${recorded.pid}）；请先停止它。`,
  });
}
