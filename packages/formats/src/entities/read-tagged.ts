import { readFile } from "node:fs/promises";
import type { TaggedText } from "@teachline/domain/entities";
import { invalid } from "@teachline/domain/refusal";
import { shown } from "../faults";
import { openFile } from "../file/open-file";
import { decodeText } from "../values/decode-text";
import { isConllLine, readConll } from "./conll";
import { MARK, readMarkedLine } from "./inline-marks";
import { readJsonLine } from "./json-line";
import type { Passage } from "./passage";

/** Reads CoNLL (BIO, BMES or BIOES), JSON Lines or text with inline marks, told apart by content, and gzipped or not. */
export async function readTagged(path: string): Promise<TaggedText[]> {
  const bytes = await readFile(path).catch(({ code }) => {
    throw invalid(`The file ${path} cannot be opened (${code}).`, `无法打开文件 ${path}（${code}）。`);
  });
  const file = await openFile(path, bytes);
  const text = file.encoding && (await decodeText(await file.bytes(), file.encoding));
  const passages = text ? passagesOf(text.split(/\r\n|[\r\n]/)) : [];
  if (passages.length === 0) {
    throw invalid(
      "The file holds no tagged text. Give CoNLL, JSON Lines, or lines with marks such as [Li Wei|PER].",
      "文件中没有已标注的文本。请提供 CoNLL、JSON Lines，或带有 [李伟|PER] 这类标记的文本。",
    );
  }
  const types = [...new Set(passages.flatMap(({ entities }) => entities.map(({ type }) => type)))].sort();
  requireOneSpelling(types);
  return passages.map((passage) => ({ types, ...passage }));
}

function passagesOf(lines: string[]): Passage[] {
  const filled = lines.filter((line) => line.trim() !== "");
  const byLine = (read: (line: string, index: number) => Passage): Passage[] =>
    lines.flatMap((line, index) => (line.trim() === "" ? [] : [read(line, index)]));
  if (/^\s*\{\s*"/.test(filled[0] ?? "")) return byLine(readJsonLine);
  const conllCount = filled.filter(isConllLine).length;
  const markedCount = filled.filter((line) => MARK.test(line)).length;
  if (conllCount > markedCount) return readConll(lines);
  return markedCount > 0 ? byLine(readMarkedLine) : [];
}

/** "PER" beside "per " would be learnt and scored as two types. */
function requireOneSpelling(types: string[]): void {
  const spellings = new Map<string, string>();
  for (const type of types) {
    const plain = type
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s\p{P}]/gu, "");
    const other = spellings.get(plain);
    if (other !== undefined) {
      throw invalid(
        `The file has both the types "${shown(other)}" and "${shown(type)}". Spell each type one way.`,
        `文件中同时有“${shown(other)}”和“${shown(type)}”两种类型，请统一写法。`,
      );
    }
    spellings.set(plain, type);
  }
}
