import { MAX_DOCUMENT_BYTES, MAX_DOCUMENT_CHARS } from "./document/limits";
import { readInChild } from "./document/read-in-child";
import { documentRefusal, tooLong } from "./document/refusals";
import { decodeText } from "./values/decode-text";

export type DocumentOptions = {
  maxChars?: number;
  /** Of a text file. Detected if absent. */
  encoding?: string;
};

/** No encoding takes more for a character. */
const MAX_BYTES_PER_CHAR = 4;

/** The text of a plain text, Markdown, docx or PDF file, told apart by content. Lines end in "\n". */
export async function readDocument(bytes: Uint8Array, options: DocumentOptions = {}): Promise<string> {
  const { maxChars = MAX_DOCUMENT_CHARS, encoding } = options;
  if (bytes.length > MAX_DOCUMENT_BYTES) throw documentRefusal("large");
  const text = tidy(await extract(bytes, maxChars, encoding));
  if (!text) throw documentRefusal("empty");
  if (text.length > maxChars) throw tooLong(maxChars);
  return text;
}

async function extract(bytes: Uint8Array, maxChars: number, encoding?: string): Promise<string> {
  if (bytes.length === 0) return "";
  const start = Buffer.from(bytes.subarray(0, 1024)).toString("latin1");
  if (start.startsWith("PK\x03\x04")) return readInChild({ format: "docx", bytes, maxChars });
  if (/^(?:\xef\xbb\xbf)?%PDF-\d/m.test(start)) return readInChild({ format: "pdf", bytes, maxChars });
  if (start.startsWith("\xd0\xcf\x11\xe0") || start.startsWith("{\\rtf")) throw documentRefusal("oldWord");
  if (bytes.length > MAX_BYTES_PER_CHAR * (maxChars + 1)) throw tooLong(maxChars);
  const text = await decodeText(bytes, encoding);
  if (text === null) throw documentRefusal("unsupported");
  return text;
}

/** Without control characters, which PostgreSQL may refuse, or the invisible ones that would split a word. */
function tidy(text: string): string {
  return text
    .replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]|[\p{Surrogate}\u00ad\u200b\u2060\ufeff]/gu, "")
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim()
    .normalize("NFC");
}
