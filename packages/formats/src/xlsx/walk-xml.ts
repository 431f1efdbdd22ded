/// <reference path="./saxen.d.ts" />
import { setImmediate as nextTurn } from "node:timers/promises";
import { Parser } from "saxen";
import { damaged } from "../file/refusals";
import type { Source } from "../file/source";

/** Far more than the longest cell takes. The parser holds whatever it has not seen the end of. */
const MAX_BYTES_BETWEEN_TAGS = 2 ** 20;
/** Thirty bytes can stand for a row of thousands of cells, so a reader must be able to stop within a chunk. */
const PIECE_BYTES = 2 ** 12;

/** Names come without their namespace prefix. */
export type XmlVisitor = {
  open(name: string, attribute: (name: string) => string | undefined): void;
  close?(name: string): void;
  text?(text: string): void;
};

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Pauses after each chunk, and within one whenever `isFull`, with the share that has been read. */
export async function* walkXml(source: Source, visitor: XmlVisitor, isFull?: () => boolean): AsyncGenerator<number> {
  const parser = new Parser();
  const decoder = new TextDecoder();
  let pendingBytes = 0;
  parser.on("openTag", (name, attributes, decode) => {
    pendingBytes = 0;
    visitor.open(localName(name), (wanted) => {
      const all = attributes();
      const value = all[wanted] ?? (wanted === "id" ? all[Object.keys(all).find(isPrefixedId) ?? ""] : undefined);
      return value && decode(value);
    });
  });
  parser.on("closeTag", (name) => visitor.close?.(localName(name)));
  parser.on("text", (text, decode) => visitor.text?.(decode(text)));
  parser.on("cdata", (text) => visitor.text?.(text));
  parser.on("error", () => {
    throw damaged("xlsx");
  });
  for await (const { bytes, share } of source.chunks()) {
    pendingBytes += bytes.length;
    if (pendingBytes > MAX_BYTES_BETWEEN_TAGS) throw damaged("xlsx");
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      if (isFull?.()) yield share;
      parser.write(decoder.decode(bytes.subarray(at, at + PIECE_BYTES), { stream: true }));
    }
    yield share;
    await nextTurn();
  }
  parser.end();
}

const isPrefixedId = (name: string): boolean => name.endsWith(":id");

export async function readXml(source: Source, visitor: XmlVisitor): Promise<void> {
  for await (const _ of walkXml(source, visitor));
}
