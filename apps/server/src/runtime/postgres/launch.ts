import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync, readFileSync, renameSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { Refusal } from "@teachline/domain/refusal";
import { type Account, canReach } from "./account";

const MAX_LOG_BYTES = 10_000_000;

type Launch = {
  dataDir: string;
  file: string;
  /** The folder that the program works in. `args` receives the path by which the program can reach it. */
  folder: string;
  args: (folder: string) => string[];
  account: Account;
};

export type Launched = {
  child: ChildProcess;
  /** Resolves to whether the program succeeded. */
  ended: Promise<boolean>;
  /** Explains a failure in the program's own words. */
  failure: () => Refusal;
};

/** Starts a PostgreSQL program that writes to the data folder's log, and so can outlive this process. */
export function launch({ dataDir, file, folder, args, account }: Launch): Launched {
  const logFile = join(dataDir, "postgres.log");
  if ((statSync(logFile, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES) renameSync(logFile, `${logFile}.old`);
  const log = openSync(logFile, "a", 0o600);
  const logStart = statSync(logFile).size;

  // Linux resolves /proc/self/fd/N straight to an open folder, without asking for permission on its parents.
  // That lets the account use its own folder under /root while /root stays closed to it.
  const handles = process.platform === "linux" && !canReach(folder, account) ? [openSync(folder, "r")] : [];
  const child = spawn(file, args(handles.length > 0 ? "/proc/self/fd/3" : folder), {
    ...account,
    cwd: parse(folder).root,
    env: { LC_ALL: "C", TZ: "UTC", PATH: process.env.PATH, SYSTEMROOT: process.env.SYSTEMROOT },
    stdio: ["ignore", log, log, ...handles],
    // Out of the terminal's process group, so that Ctrl-C reaches only Teachline, which stops things in order.
    detached: true,
    windowsHide: true,
  });
  for (const descriptor of [log, ...handles]) closeSync(descriptor);

  let spawnError: string | undefined;
  const ended = new Promise<boolean>((resolve) => {
    child.once("exit", (code) => resolve(code === 0));
    child.once("error", (error) => {
      spawnError = error.message;
      resolve(false);
    });
  });
  const failure = (): Refusal => {
    const output = readFileSync(logFile).subarray(logStart).toString();
    const cause =
      spawnError ?? /(?:FATAL|PANIC|error): +(.*)/.exec(output)?.[1] ?? `exit ${child.signalCode ?? child.exitCode}`;
    return new Refusal("unavailable", {
      en: `PostgreSQL did not start (${cause}); its log is ${logFile}.`,
      zh: `PostgreSQL 未能启动（${cause}）；日志见 ${logFile}。`,
    });
  };
  return { child, ended, failure };
}
