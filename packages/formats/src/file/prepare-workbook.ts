import { StringDecoder } from "node:string_decoder";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Zip, ZipPassThrough } from "fflate";
import { fileRefusal, grouped } from "../faults";
import { MAX_FILE_BYTES, MAX_ROW_CHARS, MAX_WORKBOOK_CELLS } from "../limits";
import type { ZipEntry } from "./read-zip";
import { damaged, unpacksLarge } from "./refusals";
import { wholeOf } from "./source";

/** Pictures, charts, comments and pivot caches are never unpacked. */
const NEEDED = /^xl\/(?:_rels\/workbook\.xml\.rels|(?!calcChain)[^/]+\.xml|worksheets\/[^/]+\.xml)$/;

export async function prepareWorkbook(entries: ZipEntry[]): Promise<Buffer> {
  const parts = entries.filter(({ name }) => NEEDED.test(name));
  if (parts.reduce((sum, part) => sum + part.sizeBytes, 0) > MAX_FILE_BYTES) throw unpacksLarge(MAX_FILE_BYTES);
  const output: Uint8Array[] = [];
  const zip = new Zip((_, bytes) => output.push(bytes));
  for (const { name, source } of parts) {
    const file = new ZipPassThrough(name);
    zip.add(file);
    file.push(await wholeOf(source), true);
  }
  zip.end();
  return Buffer.concat(output);
}
