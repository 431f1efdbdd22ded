import { promisify } from "node:util";
import { crc32 } from "node:zlib";
import { invalid, Refusal } from "@teachline/domain/refusal";
import yauzl from "yauzl";
import { grouped } from "../faults";
import { MAX_ZIP_ENTRIES } from "../limits";
import { damaged, locked } from "./refusals";
import { fromStream, type Source } from "./source";

export type ZipEntry = { name: string; sizeBytes: number; source: Source };

/** Folders, and what macOS and Windows leave in them. */
const CLUTTER = /\/$|(?:^|\/)(?:__MACOSX\/|\.|Thumbs\.db$|desktop\.ini$)/;

/** Unpacks nothing yet. An entry that outgrows the size which it declares is stopped there, as damaged. */
export async function readZip(bytes: Buffer): Promise<ZipEntry[]> {
  try {
    const open = promisify<Buffer, yauzl.Options, yauzl.ZipFile>(yauzl.fromBuffer);
    const zip = await open(bytes, { decodeStrings: false, validateEntrySizes: true, lazyEntries: true });
    if (zip.entryCount > MAX_ZIP_ENTRIES) {
      const limit = grouped(MAX_ZIP_ENTRIES);
      throw invalid(`The zip archive holds more than ${limit} files.`, `该 zip 压缩包中的文件超过 ${limit} 个。`);
    }
    const entries: yauzl.Entry[] = [];
    await new Promise((resolve, reject) => {
      zip.on("entry", (entry) => {
        entries.push(entry);
        zip.readEntry();
      });
      zip.on("end", resolve).on("error", reject).readEntry();
    });
    if (entries.some((entry) => entry.isEncrypted())) throw locked();
    return entries
      .map((entry) => ({
        name: String(entry.fileName).replaceAll("\\", "/"),
        sizeBytes: entry.uncompressedSize,
        source: fromStream(entry.uncompressedSize, () => unpack(zip, entry)),
      }))
      .filter(({ name }) => !CLUTTER.test(name));
  } catch (error) {
    throw error instanceof Refusal ? error : damaged("zip");
  }
}

async function* unpack(zip: yauzl.ZipFile, entry: yauzl.Entry): AsyncGenerator<Buffer> {
  try {
    const stream = await new Promise<AsyncIterable<Buffer>>((resolve, reject) =>
      zip.openReadStream(entry, (error, stream) => (error ? reject(error) : resolve(stream))),
    );
    let checksum = 0;
    for await (const bytes of stream) {
      checksum = crc32(bytes, checksum);
      yield bytes;
    }
    if (checksum !== entry.crc32) throw damaged("zip");
  } catch {
    throw damaged("zip");
  }
}
