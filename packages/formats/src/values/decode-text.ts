import iconv from "iconv-lite";
import { detect } from "jschardet";
import { shown, Unsettled } from "../faults";

/** Null for bytes that are not text. */
export function decodeText(bytes: Uint8Array, encoding?: string): string | null {
  const charset = encodingOf(bytes, encoding);
  return charset && iconv.decode(bytes, charset);
}

/** The encoding that was given, or else the one detected. Null for bytes that are not text. */
export function encodingOf(bytes: Uint8Array, encoding?: string): string | null {
  // The detector looks at the first 200 kB only, so its "ascii" says nothing of the names further down.
  // iconv-lite drops a byte-order mark by itself, and does not know the name "utf-8-sig".
  // To the detector "utf-16" is either byte order, and to iconv-lite always the little-endian one.
  const charset = (encoding || detect(bytes).encoding)
    ?.replace(/^(?:ascii|utf-8-sig)$/i, "utf-8")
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
