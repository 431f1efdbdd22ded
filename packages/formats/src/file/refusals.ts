import type { Refusal } from "@teachline/domain/refusal";
import { invalid } from "@teachline/domain/refusal";
import { grouped } from "../faults";
import { MAX_ROW_CHARS } from "../limits";

const inMegabytes = (bytes: number): string => `${grouped(Math.round(bytes / 2 ** 20))} MB`;

export function tooLarge(limitBytes: number): Refusal {
  const limit = inMegabytes(limitBytes);
  return invalid(
    `The file is larger than ${limit}. Split it into several files.`,
    `文件超过 ${limit}，请拆分为多个文件。`,
  );
}

export function unpacksLarge(limitBytes: number): Refusal {
  const limit = inMegabytes(limitBytes);
  return invalid(
    `The file unpacks to more than ${limit}. Split it into several files.`,
    `文件解压后超过 ${limit}，请拆分为多个文件。`,
  );
}

export function damaged(type: "gzip" | "zip" | "xlsx"): Refusal {
  return invalid(
    `The ${type} file is damaged or cut short. Save or copy it again.`,
    `${type} 文件已损坏或不完整，请重新保存或复制。`,
  );
}

export function locked(): Refusal {
  return invalid(
    "The file is protected by a password. Open it, save a copy without the password, and import that.",
    "该文件设有密码。请打开后另存一份不带密码的副本再导入。",
  );
}

/** Old Office files and encrypted new ones share a container, whose directory tells them apart. */
export function oldOrLocked(bytes: Buffer): Refusal {
  if (bytes.includes("EncryptedPackage", 0, "utf16le")) return locked();
  return invalid(
    "The file is in an old Office format, such as .xls. Open it, save it as .xlsx or CSV, and import that.",
    "该文件是 .xls 等旧版 Office 格式。请打开后另存为 .xlsx 或 CSV 再导入。",
  );
}

export function notATable(): Refusal {
  return invalid(
    "The file is binary, and is not a table that can be read. Save the table as .xlsx or CSV and import that.",
    "该文件是二进制文件，不是可读取的表格。请将表格另存为 .xlsx 或 CSV 后再导入。",
  );
}

export function notOneTable(count: number): Refusal {
  return invalid(
    `The zip archive holds ${count} files. Unpack it, and import them one at a time.`,
    `该 zip 压缩包中有 ${count} 个文件。请解压后逐个导入。`,
  );
}

export function overlongRow(row: number): Refusal {
  return invalid(
    `Row ${row} is longer than ${grouped(MAX_ROW_CHARS)} characters.`,
    `第 ${row} 行超过 ${grouped(MAX_ROW_CHARS)} 个字符。`,
  );
}

export function markup(): Refusal {
  return invalid(
    "The file is a web page or XML, whatever its name. Open it in a spreadsheet, save it as .xlsx or CSV, and import that.",
    "该文件实际上是网页或 XML。请用电子表格软件打开，另存为 .xlsx 或 CSV 后再导入。",
  );
}
