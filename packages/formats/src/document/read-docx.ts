import { unzipSync } from "fflate";
import mammoth from "mammoth";
import { MAX_UNPACKED_BYTES } from "./limits";
import { documentRefusal } from "./refusals";

/** The part of mammoth's document model that holds text. */
type Element = { type: string; value?: string; children?: Element[] };

/** Paragraphs and table cells, with a blank line after each. */
export async function readDocx(bytes: Uint8Array): Promise<string> {
  checkParts(bytes);
  let text = "";
  // Not `extractRawText`, which drops line breaks and so joins the words on either side of one.
  const keepText = (document: Element): Element => {
    text = textOf(document);
    return { ...document, children: [] };
  };
  await mammoth.convertToHtml({ buffer: Buffer.from(bytes) }, { transformDocument: keepText });
  return text;
}

function textOf({ type, value, children = [] }: Element): string {
  if (type === "text") return value ?? "";
  if (type === "tab") return "\t";
  if (type === "break") return "\n";
  return children.map(textOf).join("") + (type === "paragraph" ? "\n\n" : "");
}

/** From the archive's directory, unpacking nothing. */
function checkParts(bytes: Uint8Array): void {
  let [unpackedBytes, isWord] = [0, false];
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (/\.(xml|rels)$/.test(name)) unpackedBytes += originalSize;
      isWord ||= name.startsWith("word/");
      return false;
    },
  });
  if (!isWord) throw documentRefusal("unsupported");
  if (unpackedBytes > MAX_UNPACKED_BYTES) throw documentRefusal("unpacksLarge");
}
