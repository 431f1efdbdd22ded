import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { withCleanup } from "@teachline/server/cleanup";
import { temporaryFolder } from "./installation";

/** Runs a script of `peers/` on a file that holds `given`, and returns each line of JSON that it prints. */
export function askPeer<Line>(
  python: string,
  script: string,
  given: object,
  variables = {},
): Promise<[Line, ...Line[]]> {
  return withCleanup(async (defer) => {
    const file = join(await temporaryFolder(defer), "given.json");
    await writeFile(file, JSON.stringify(given));
    const env = { ...process.env, HF_HUB_OFFLINE: "1", TOKENIZERS_PARALLELISM: "false", ...variables };
    const path = join(import.meta.dirname, "../../peers", script);
    const { stdout } = await promisify(execFile)(python, ["-B", path, file], { env, maxBuffer: 2 ** 26 });
    return JSON.parse(`[${stdout.trim().split("\n")}]`);
  });
}
