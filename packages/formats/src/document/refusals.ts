import type { Refusal } from "@teachline/domain/refusal";
import { invalid } from "@teachline/domain/refusal";
import { grouped } from "../faults";
import { MAX_DOCUMENT_BYTES, MAX_PDF_PAGES, MAX_UNPACKED_BYTES } from "./limits";

const [MAX_MB, MAX_UNPACKED_MB] = [MAX_DOCUMENT_BYTES / 2 ** 20, MAX_UNPACKED_BYTES / 2 ** 20];

const FAULTS = {
  empty: ["The file holds no text.", "文件中没有文字。"],
  large: [
    `The file is larger than ${MAX_MB} MB. Remove its pictures, or split it.`,
    `文件超过 ${MAX_MB} MB，请删除其中的图片或拆分文件。`,
  ],
  unpacksLarge: [
    `The document unpacks to more than ${MAX_UNPACKED_MB} MB. Split it, or save it as plain text.`,
    `文档解压后超过 ${MAX_UNPACKED_MB} MB，请拆分文档或另存为纯文本。`,
  ],
  manyPages: [
    `The PDF has more than ${grouped(MAX_PDF_PAGES)} pages. Split it.`,
    `PDF 超过 ${MAX_PDF_PAGES} 页，请拆分。`,
  ],
  costly: [
    "The file takes too much time or memory to read. Split it, or save it as plain text.",
    "读取该文件所需的时间或内存过多，请拆分文件或另存为纯文本。",
  ],
  unsupported: [
    "The file is not a text, docx or PDF file. Save it as one of those.",
    "该文件不是文本、docx 或 PDF 文件，请另存为其中一种格式。",
  ],
  oldWord: [
    "The file is an old Word or WPS document (.doc, .wps, .rtf), or has a password. Save it as .docx without one.",
    "该文件是旧版 Word 或 WPS 文档（.doc、.wps、.rtf），或设有密码。请另存为不带密码的 .docx。",
  ],
  damaged: ["The file is damaged or cut short. Save or copy it again.", "文件已损坏或不完整，请重新保存或复制。"],
  locked: ["The PDF has a password. Save a copy without one.", "该 PDF 设有密码，请另存一份不带密码的副本。"],
  scanned: [
    "The PDF holds no text, as when it is a scan. Run text recognition (OCR) on it first, or use the original document.",
    "该 PDF 中没有可提取的文字，可能是扫描件。请先进行文字识别（OCR），或改用原始文档。",
  ],
} as const;

export function documentRefusal(fault: keyof typeof FAULTS): Refusal {
  const [en, zh] = FAULTS[fault];
  return invalid(en, zh);
}

export function tooLong(maxChars: number): Refusal {
  return invalid(
    `The text is longer than ${grouped(maxChars)} characters. Split it.`,
    `文字超过 ${grouped(maxChars)} 个字符，请拆分。`,
  );
}
