import { execFile } from "node:child_process";
import { promisify } from "node:util";

export type Process = { pid: number; parent: number; residentMb: number; args: string };

export async function listProcesses(): Promise<Process[]> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-ww", "-o", "pid=,ppid=,rss=,args="]);
  return [...stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) +(.*)$/gm)].map(([, pid, parent, kibibytes, args = ""]) => ({
    pid: Number(pid),
    parent: Number(parent),
    residentMb: (Number(kibibytes) * 1024) / 1e6,
    args,
  }));
}
