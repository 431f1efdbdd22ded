import { constants, createReadStream } from "node:fs";
import { access, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { Refusal } from "@teachline/domain/refusal";
import type { FileInput } from "@teachline/formats/file/open-file";
import { MAX_FILE_BYTES } from "@teachline/formats/limits";
import { zipOneRosterFolder } from "@teachline/formats/oneroster/zip-folder";

export async function openInput(path: string): Promise<FileInput> {
  try {
    await access(path, constants.R_OK);
    const about = await stat(path);
    if (about.isFile()) return { path, sizeBytes: about.size };
    if (about.isDirectory()) return await zipOneRosterFolder(path);
    // A pipe can be read only once. One byte past the limit is enough for the reader to refuse it.
    return await buffer(createReadStream(path, { end: MAX_FILE_BYTES, highWaterMark: 2 ** 20 }));
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable(path, error);
  }
}

export function unreadable(path: string, error: unknown): Refusal {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === "ENOENT")
    return new Refusal("not-found", { en: `There is no file ${path}.`, zh: `找不到文件 ${path}。` });
  return new Refusal("invalid", { en: `Cannot read ${path}: ${message}.`, zh: `无法读取 ${path}：${message}。` });
}
