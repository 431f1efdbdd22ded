import iconv from "iconv-lite";
import { shown, Unsettled } from "../faults";

/** Null for bytes that are not text. */
export async function decodeText(bytes: Uint8Array, encoding?: string): Promise<string | null> {
  const charset = await encodingOf(bytes, encoding);
  return charset && iconv.decode(bytes, charset);
}

/** The encoding that was given, or else the detector's answer. Null for bytes that are not text. */
export async function encodingOf(bytes: Uint8Array, encoding?: string): Promise<string | null> {
  // The detector's tables are over a megabyte, which a server that reads no file can do without.
  const answer = encoding || (await import("jschardet")).detect(bytes).encoding;
  // Two of the detector's names for UTF-8: with a byte-order mark, and with nothing but ASCII in its first 200 kB.
  // Its "utf-16" is either byte order, and iconv-lite's always the little-endian one.
  const charset = answer
    ?.replace(/^(?:utf-8-sig|ascii)$/i, "utf-8")
    .replace(/^utf-16$/i, bytes[0] === 0xfe ? "utf-16be" : "utf-16le");
  if (!charset) return null;
  const name = shown(charset);
  if (!iconv.encodingExists(charset)) {
    throw new Unsettled(
      { choice: "encoding" },
      `The encoding "${name}" is not supported. Set the encoding to one such as utf-8, gbk or windows-1252.`,
      `不支持编码“${name}”。请指定 utf-8、gbk 或 windows-1252 等编码。`,
    );
  }
  return charset;
}
