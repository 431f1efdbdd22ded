import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { Refusal } from "@teachline/domain/refusal";
import { fromBytes, gunzipped, wholeOf } from "@teachline/formats/file/source";
import { DEFAULT_LIMITS } from "@teachline/formats/limits";
import { decodeText } from "@teachline/formats/values/decode-text";
import { userPath } from "../../runtime/config";
import { unreadable } from "../import/open-input";

/** Every line of a file, or with "-" of standard input, empty ones included. A final line break begins no line. */
export async function readLines(file: string, encoding?: string): Promise<string[]> {
  const given = await buffer(file === "-" ? process.stdin : createReadStream(userPath(file))).catch((error) => {
    throw unreadable(file, error);
  });
  const source = fromBytes(given);
  const isGzip = given.toString("hex", 0, 2) === "1f8b";
  const bytes = await wholeOf(isGzip ? gunzipped(source, DEFAULT_LIMITS) : source);
  if (bytes.length === 0) return [];
  const text = bytes.toString("latin1", 0, 5) === "%PDF-" ? null : await decodeText(bytes, encoding);
  if (text === null) {
    throw new Refusal("invalid", {
      en: `${file === "-" ? "The input" : file} is not plain text. Give one text a line; the Documents page reads docx and PDF.`,
      zh: `${file === "-" ? "输入内容" : file} 不是纯文本。请每行提供一条文本；docx 和 PDF 可在“文档”页面读取。`,
    });
  }
  const lines = text.split(/\r\n|[\r\n]/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}
