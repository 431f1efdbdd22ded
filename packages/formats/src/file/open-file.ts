import { DEFAULT_LIMITS, type Limits, MAX_FILE_BYTES } from "../limits";
import { csvSheets } from "../table/csv-sheets";
import type { Sheet } from "../table/sheet";
import { encodingOf } from "../values/decode-text";
import { readWorkbook } from "../xlsx/read-workbook";
import { readZip } from "./read-zip";
import { markup, notATable, notOneTable, oldOrLocked, tooLarge, unpacksLarge } from "./refusals";
import { fromBytes, fromPath, gunzipped, headOf, type Source, wholeOf } from "./source";

/** More than the detector of encodings looks at. */
const HEAD_BYTES = 2 ** 18;
/** A table may be gzipped, zipped and a workbook. Anything deeper is not opened, as an archive can hold itself. */
const MAX_DEPTH = 3;

/** Some systems export a web page or XML, and call it .xls. */
const MARKUP = /^\s*<(?:!doctype|html|head|meta|table|\?xml)\b/i;

/** A file on disk is read as a stream, as often as needed. */
export type FileInput = Uint8Array | { path: string; sizeBytes: number };

export type OpenedFile = {
  name: string;
  /** By content. A gzipped file, and a zip of one file, have the type of what they hold. A docx is a `zip`. */
  type: "text" | "workbook" | "zip" | "pdf" | "binary";
  /** Null unless the file is text. */
  encoding: string | null;
  /** Empty unless the file is text or a workbook. */
  sheets: Sheet[];
  /** Set for a workbook that counts its serial dates from 1904. */
  from1904?: boolean;
  /** The files of a zip archive, by their paths in it. */
  entries: { name: string; open(): Promise<OpenedFile> }[];
  /** The whole file, unpacked. */
  bytes(): Promise<Uint8Array>;
  /** The sheets, or a refusal that says what the file is instead. */
  requireSheets(): Sheet[];
  /** Refuses a file that is too large. The limits given stay in force. */
  checkSize(raised?: Partial<Limits>): Promise<void>;
};

/** Finds out what a file is. Of a text file, only the start is read. */
export async function openFile(name: string, input: FileInput, encoding?: string): Promise<OpenedFile> {
  const limits = { ...DEFAULT_LIMITS };
  const outermost = "path" in input ? fromPath(input.path, input.sizeBytes) : fromBytes(input);
  if ((outermost.held?.length ?? 0) > MAX_FILE_BYTES) throw tooLarge(MAX_FILE_BYTES);

  async function open(name: string, source: Source, depth: number): Promise<OpenedFile> {
    if (depth > MAX_DEPTH) throw notATable();
    const head = await headOf(source, HEAD_BYTES);
    const signature = head.toString("hex", 0, 4);
    let unpackedBytes = source.sizeBytes;
    const opened = (type: OpenedFile["type"], parts: Partial<OpenedFile> = {}): OpenedFile => ({
      name,
      type,
      encoding: null,
      sheets: [],
      entries: [],
      bytes: () => wholeOf(source),
      requireSheets() {
        if (parts.sheets) return parts.sheets;
        const isArchive = parts.entries?.every((entry) => !/^(?:\[Content_Types\]\.xml|mimetype)$/.test(entry.name));
        throw isArchive ? notOneTable(parts.entries?.length ?? 0) : notATable();
      },
      async checkSize(raised = {}) {
        Object.assign(limits, raised);
        if ((outermost.sizeBytes ?? 0) > limits.bytes) throw tooLarge(limits.bytes);
        if ((unpackedBytes ?? 0) > limits.bytes) throw unpacksLarge(limits.bytes);
        // Only unpacking tells a gzip's size. Under a raised limit that takes too long to do twice.
        if (unpackedBytes === null && !raised.bytes) for await (const _ of source.chunks());
      },
      ...parts,
    });

    if (signature.startsWith("1f8b")) return open(name, gunzipped(source, limits), depth + 1);
    if (signature === "d0cf11e0") throw oldOrLocked(await wholeOf(source));
    if (head.toString("latin1", 0, 5) === "%PDF-") return opened("pdf");
    if (signature === "504b0304" || signature === "504b0506") {
      const entries = await readZip(await wholeOf(source));
      if (entries.some((entry) => entry.name === "xl/workbook.xml")) {
        const workbook = await readWorkbook(entries, limits);
        unpackedBytes = workbook.unpackedBytes;
        return opened("workbook", { sheets: workbook.sheets, from1904: workbook.from1904 });
      }
      if (entries[0] && entries.length === 1) return open(name, entries[0].source, depth + 1);
      if (entries.reduce((sum, entry) => sum + entry.sizeBytes, 0) > MAX_FILE_BYTES) throw unpacksLarge(MAX_FILE_BYTES);
      return opened("zip", {
        entries: entries.map((entry) => ({ name: entry.name, open: () => open(entry.name, entry.source, depth + 1) })),
      });
    }
    const charset = await encodingOf(head, encoding);
    if (!charset) return opened("binary");
    const sheets = csvSheets(source, head, charset, limits);
    if (MARKUP.test(sheets[0]?.top[0]?.[0] ?? "")) throw markup();
    return opened("text", { encoding: charset.toLowerCase(), sheets });
  }

  return open(name, outermost, 0);
}
