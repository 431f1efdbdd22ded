import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { Refusal } from "@teachline/domain/refusal";
import type { Account } from "./account";
import { embeddedBinaries } from "./embedded";

export const MIN_MAJOR_VERSION = 15;

/** Where packages put each major version: Debian, Red Hat, Homebrew (twice), Postgres.app and Windows. */
const INSTALL_PLACES: [parent: string, name: RegExp][] = [
  ["/usr/lib/postgresql", /^\d+$/],
  ["/usr", /^pgsql-\d+$/],
  ["/opt/homebrew/opt", /^postgresql@\d+$/],
  ["/usr/local/opt", /^postgresql@\d+$/],
  ["/Applications/Postgres.app/Contents/Versions", /^\d+$/],
  ["C:\\Program Files\\PostgreSQL", /^\d+$/],
];

export function program(binDir: string, name: string): string {
  return join(binDir, process.platform === "win32" ? `${name}.exe` : name);
}

/**
 * The folder of PostgreSQL programs that `account` can run: the machine's newest, or else the embedded ones. Only
 * the major version that made a cluster can open it, so an existing cluster passes its own.
 */
export function findBinaries(account: Account, major?: number, installed: string[] = installedBinaries()): string {
  const suits = (binDir: string): boolean => {
    const found = majorVersion(binDir, account);
    return major === undefined ? found >= MIN_MAJOR_VERSION : found === major;
  };
  const own = installed.find(suits);
  if (own) return own;
  const embedded = embeddedBinaries(account);
  if (embedded && suits(embedded)) return embedded;
  throw new Refusal(
    "unavailable",
    major === undefined
      ? {
          en: `No usable PostgreSQL was found; install version ${MIN_MAJOR_VERSION} or later, or set DATABASE_URL.`,
          zh: `未找到可用的 PostgreSQL；请安装 ${MIN_MAJOR_VERSION} 或更高版本，或设置 DATABASE_URL。`,
        }
      : {
          en: `This data folder was made by PostgreSQL ${major}, which was not found; install that version.`,
          zh: `此数据文件夹由 PostgreSQL ${major} 创建，但未找到该版本；请先安装。`,
        },
  );
}

function installedBinaries(): string[] {
  const packaged = INSTALL_PLACES.filter(([parent]) => existsSync(parent)).flatMap(([parent, pattern]) =>
    readdirSync(parent)
      .filter((name) => pattern.test(name))
      .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
      .map((name) => join(parent, name, "bin")),
  );
  return [...packaged, ...(process.env.PATH ?? "").split(delimiter).filter(Boolean)]
    .filter((folder) => existsSync(program(folder, "postgres")))
    .map((folder) => dirname(realpathSync(program(folder, "postgres"))))
    .filter((folder) => existsSync(program(folder, "initdb")));
}

/** NaN for programs that this account cannot run. */
function majorVersion(binDir: string, account: Account): number {
  try {
    const banner = execFileSync(program(binDir, "postgres"), ["--version"], { ...account, cwd: binDir, stdio: "pipe" });
    return Number(/\) (\d+)/.exec(banner.toString())?.[1]);
  } catch {
    return Number.NaN;
  }
}
