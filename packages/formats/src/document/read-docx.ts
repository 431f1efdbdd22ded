import { unzipSync } from "fflate";
import mammoth from "mammoth";
import { MAX_UNPACKED_BYTES } from "./limits";
import { documentRefusal } from "./refusals";

/** The part of mammoth's document model that holds text. */
type Element = {
  type: string;
  value?: string;
  children?: Element[];
  styleName?: string | null;
  styleId?: string | null;
};

/** Paragraphs and table cells, with a blank line after each. Headings are marked as in Markdown. */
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

function textOf({ type, value, children = [], styleName, styleId }: Element): string {
  if (type === "text") return value ?? "";
  if (type === "tab") return "\t";
  if (type === "break") return "\n";
  const text = children.map(textOf).join("");
  return type === "paragraph" ? `${styled(text, styleName ?? styleId ?? "")}\n\n` : text;
}

/** The entries of a generated table of contents only repeat the headings, and are left out. */
function styled(text: string, style: string): string {
  if (/^toc ?\d$/i.test(style)) return "";
  const level = /^(?:heading|标题) ?([1-6])$/i.exec(style)?.[1];
  return level && text.trim() ? `${"#".repeat(Number(level))} ${text.replace(/\s+/g, " ").trim()}` : text;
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
