import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { fileRefusal } from "../faults";
import { MAX_FILE_BYTES } from "../limits";
import { decodeText } from "../values/decode-text";

const MAX_MB = MAX_FILE_BYTES / 2 ** 20;

/** The text of a file that may be gzipped. */
export async function readText(file: Uint8Array, encoding?: string): Promise<string> {
  if (file.length > MAX_FILE_BYTES) {
    throw fileRefusal(
      `The file is larger than ${MAX_MB} MB. Split it into several files.`,
      `文件超过 ${MAX_MB} MB，请拆分为多个文件。`,
    );
  }
  const bytes = startsWith(file, "1f8b") ? await inflate(file) : file;
  if (startsWith(bytes, "504b0304") || startsWith(bytes, "d0cf11e0")) {
    throw fileRefusal(
      "The file is an Excel workbook, another Office file or a zip archive. Save the table as CSV and import that.",
      "该文件是 Excel 工作簿、其他 Office 文件或 zip 压缩包。请将表格另存为 CSV 后再导入。",
    );
  }
  const text = decodeText(bytes, encoding);
  if (text === null) {
    throw fileRefusal(
      "The file is binary, not text. Save the table as CSV and import that.",
      "该文件是二进制文件，不是文本。请将表格另存为 CSV 后再导入。",
    );
  }
  return text;
}

function startsWith(bytes: Uint8Array, hex: string): boolean {
  return Buffer.from(bytes.subarray(0, hex.length / 2)).toString("hex") === hex;
}

async function inflate(bytes: Uint8Array): Promise<Uint8Array> {
  try {
    return await promisify(gunzip)(bytes, { maxOutputLength: MAX_FILE_BYTES, chunkSize: 2 ** 18 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") {
      throw fileRefusal(
        `The file unpacks to more than ${MAX_MB} MB. Split it into several files.`,
        `文件解压后超过 ${MAX_MB} MB，请拆分为多个文件。`,
      );
    }
    throw fileRefusal(
      "The gzip file is damaged or cut short. Compress or copy it again.",
      "gzip 文件已损坏或不完整，请重新压缩或复制。",
    );
  }
}
