import { createRequire } from "node:module";
import { dirname, join } from "node:path";
// Imported here, PDF.js finds its parser without a file of its own beside the bundle.
import "pdfjs-dist/legacy/build/pdf.worker.mjs";
import { getDocument, type PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { MAX_PDF_PAGES } from "./limits";
import { documentRefusal, tooLong } from "./refusals";

/** Chinese text in a font that is not embedded cannot be read without these tables. The build copies them. */
const CHARACTER_MAPS = import.meta.url.endsWith(".ts")
  ? join(dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json")), "cmaps")
  : join(import.meta.dirname, "cmaps");

/** In type sizes: a line was wrapped if it ends within `slack` of the margin and the next is within `gap` below it. */
const WRAPPED = { chinese: { slack: 2, gap: 3 }, other: { slack: 8, gap: 2 } };

type Line = { text: string; y: number; right: number; size: number };

/** A paragraph on each line. */
export async function readPdf(bytes: Uint8Array, maxChars: number): Promise<string> {
  const options = { data: new Uint8Array(bytes), cMapUrl: `${CHARACTER_MAPS}/`, isEvalSupported: false };
  const pdf = await getDocument(options).promise.catch((error: Error) => {
    throw error.name === "PasswordException" ? documentRefusal("locked") : error;
  });
  if (pdf.numPages > MAX_PDF_PAGES) throw documentRefusal("manyPages");
  let text = "";
  for (let page = 1; page <= pdf.numPages; page++) {
    text += `${unwrap(await linesOf(await pdf.getPage(page)))}\n`;
    if (text.trim().length > maxChars) throw tooLong(maxChars);
  }
  if (!/\p{L}/u.test(text)) throw documentRefusal("scanned");
  return text;
}

async function linesOf(page: PDFPageProxy): Promise<Line[]> {
  const lines: Line[] = [];
  let line: Line | null = null;
  for (const item of (await page.getTextContent()).items) {
    if (!("str" in item)) continue;
    const [x, y] = item.transform.slice(4);
    if (item.str) {
      line ??= { text: "", y, right: 0, size: item.height };
      if (lines.at(-1) !== line) lines.push(line);
      // Some writers name a character by the radical that shares its shape.
      line.text += item.str.replace(/[\u2f00-\u2fd5]/g, (radical) => radical.normalize("NFKC"));
      line.right = x + item.width;
    }
    if (item.hasEOL) line = null;
  }
  return lines;
}

/** A PDF has lines, not paragraphs, and a Chinese line may end in the middle of a word. */
function unwrap(lines: Line[]): string {
  const margin = lines.reduce((widest, line) => Math.max(widest, line.right), 0);
  return lines
    .map(({ text, y, right, size }, index) => {
      const next = lines[index + 1];
      const isChinese = /[\p{Script=Han}，。、；：]$/u.test(text);
      const { slack, gap } = WRAPPED[isChinese ? "chinese" : "other"];
      if (!next || margin - right > size * slack || Math.abs(y - next.y) > size * gap) return `${text}\n`;
      // A paragraph's last line may happen to be full. A short line after it that ends in no punctuation is a heading.
      if (/[。！？.!?]$/.test(text) && margin - next.right > size * slack && !/\p{P}$/u.test(next.text))
        return `${text}\n`;
      return isChinese || text.endsWith("-") ? text : `${text} `;
    })
    .join("");
}
