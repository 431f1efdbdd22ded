import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { Refusal } from "@teachline/domain/refusal";

/** Whom PostgreSQL runs as. Undefined means ourselves; it refuses to run as root. */
export type Account = { uid: number; gid: number } | undefined;

/** Under root: the owner of an existing cluster, or else the first unprivileged user that the machine has. */
export function chooseAccount(clusterDir: string, candidates: string[] = ["postgres", "nobody", "daemon"]): Account {
  if (process.getuid?.() !== 0) return undefined;
  const owner = statSync(clusterDir, { throwIfNoEntry: false });
  if (owner && owner.uid !== 0) return { uid: owner.uid, gid: owner.gid };
  for (const name of candidates) {
    const [uid, gid] = ["-u", "-g"].map((flag) => Number(spawnSync("/usr/bin/id", [flag, name]).stdout?.toString()));
    if (uid && gid) return { uid, gid };
  }
  throw new Refusal("unavailable", {
    en: "PostgreSQL cannot run as root; create a user named postgres, or run Teachline as an ordinary user.",
    zh: "PostgreSQL 不能以 root 身份运行；请创建名为 postgres 的用户，或以普通用户身份运行 Teachline。",
  });
}

/** Gives the account a folder of ours, such as a cluster that root restored from a copy. */
export function handOver(folder: string, account: Account): void {
  if (!account || !existsSync(folder) || statSync(folder).uid === account.uid) return;
  execFileSync("chown", ["-RH", `${account.uid}:${account.gid}`, folder], { env: { PATH: "/usr/bin:/bin:/usr/sbin" } });
}

/** False when a folder on the way, such as /root, shuts the account out. */
export function canReach(path: string, account: Account): boolean {
  return !account || spawnSync("/bin/sh", ["-c", 'test -x "$0"', path], { ...account, cwd: "/" }).status === 0;
}
