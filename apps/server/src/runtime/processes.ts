import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** `birth` tells a process from a later one with the same id, also after a reboot. */
export type ProcessFacts = { birth: string; command: string };

/** Describes a live process. A dead one that nobody has reaped, as in a container without init, is not live. */
export function describeProcess(pid: number): ProcessFacts | undefined {
  if (!exists(pid)) return undefined;
  try {
    return process.platform === "linux" ? readProc(pid) : askSystem(pid);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ESRCH" || !exists(pid)) return undefined;
    throw error;
  }
}

/** Cheap enough to poll on every platform. */
export function isAlive(pid: number): boolean {
  return process.platform === "linux" ? describeProcess(pid) !== undefined : exists(pid);
}

function exists(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function readProc(pid: number): ProcessFacts | undefined {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  // proc(5): after the name in brackets come the state (field 3) and, later, the start time (field 22).
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (fields[0] === "Z" || fields[0] === "X") return undefined;
  return {
    birth: `${readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()} ${fields[19]}`,
    command: readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " "),
  };
}

function askSystem(pid: number): ProcessFacts {
  const ask = (psField: string, windowsField: string): string =>
    process.platform === "win32"
      ? execFileSync(
          "powershell",
          ["-NoProfile", "-Command", `(Get-CimInstance Win32_Process -Filter ProcessId=${pid}).${windowsField}`],
          { encoding: "utf8" },
        )
      : execFileSync("/bin/ps", ["-ww", "-o", `${psField}=`, "-p", String(pid)], {
          encoding: "utf8",
          env: { LC_ALL: "C", TZ: "UTC" },
        });
  return { birth: ask("lstart", "CreationDate.ToFileTimeUtc()"), command: ask("command", "CommandLine") };
}
