import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { invalid } from "@teachline/domain/refusal";
import { zipSync } from "fflate";
import { tooLarge } from "../file/refusals";
import { MAX_FILE_BYTES } from "../limits";
import { FILES } from "./layouts";

const WANTED = ["manifest", ...Object.keys(FILES)].map((name) => `${name.toLowerCase()}.csv`);

/** An unpacked export as the zip that it was, without the files that are never read. */
export async function zipOneRosterFolder(folder: string): Promise<Uint8Array> {
  const names = (await readdir(folder)).filter((name) => WANTED.includes(name.toLowerCase()));
  if (names.length < 2) {
    throw invalid(
      `${folder} is a folder, and not a OneRoster export. Name a file in it.`,
      `${folder} 是文件夹，且不是 OneRoster 导出。请指定其中的文件。`,
    );
  }
  const sizes = await Promise.all(names.map(async (name) => (await stat(join(folder, name))).size));
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_FILE_BYTES) throw tooLarge(MAX_FILE_BYTES);
  const files = await Promise.all(names.map(async (name) => [name, await readFile(join(folder, name))] as const));
  return zipSync(Object.fromEntries(files), { level: 1 });
}
