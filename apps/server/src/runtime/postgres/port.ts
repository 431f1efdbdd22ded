import { randomInt } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";

export const HOST = "127.0.0.1";

/** Below the ports that systems give to outgoing connections, one of which could take ours during a restart. */
const PORT_RANGE = [20_000, 32_000] as const;

/** The port that the folder used last time. If that is taken, a new one, unless others `keep` using its address. */
export async function choosePort(dataDir: string, keep: boolean): Promise<number> {
  const file = join(dataDir, "postgres.port");
  const last = existsSync(file) ? Number(readFileSync(file, "utf8")) : 0;
  if (last && (keep || !(await isTaken(last)))) return last;
  let port: number;
  do port = randomInt(...PORT_RANGE);
  while (await isTaken(port));
  writeFileSync(file, `${port}\n`);
  return port;
}

export function isTaken(port: number): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const probe = createServer();
    probe.once("error", (error: NodeJS.ErrnoException) =>
      error.code === "EADDRINUSE" || error.code === "EACCES" ? resolve(true) : reject(error),
    );
    probe.listen(port, HOST, () => probe.close(() => resolve(false)));
  });
}
