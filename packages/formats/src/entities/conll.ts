import type { Entity } from "@teachline/domain/entities";
import { badLine, type Passage } from "./passage";

const TAG = /^(?:O|([BIMESLU])[-_](.+))$/;
const HAN = /\p{Script=Han}/u;
const ALPHANUMERIC = /[\p{Script=Latin}\d]/u;

type Token = { text: string; mark?: string; type?: string };

/** A token and its tag on each line, and an empty line after each sentence. */
export function readConll(lines: string[]): Passage[] {
  const sentences: Token[][] = [[]];
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") sentences.push([]);
    else if (!line.startsWith("-DOCSTART-")) {
      const token = tokenOf(line);
      if (token) sentences.at(-1)?.push(token);
      else if (!line.startsWith("#")) {
        throw badLine(index, "it does not end in a tag such as O or B-PER", "行末不是 O、B-PER 之类的标签");
      }
    }
  }
  return sentences.map(passageOf).filter(({ text }) => text.trim() !== "");
}

export function isConllLine(line: string): boolean {
  return tokenOf(line) !== undefined;
}

function tokenOf(line: string): Token | undefined {
  if (/^# \S+(?: id)? = /.test(line)) return undefined;
  const cells = line.trimEnd().split(line.includes("\t") ? "\t" : / +/);
  const [first = "", second, third = ""] = cells;
  // Universal NER: the token's number, the token, its tag, and two columns on who tagged it.
  const isNumbered =
    cells.length >= 3 &&
    /^\d+$/.test(first) &&
    TAG.test(third) &&
    (cells.length === 5 || (line.includes("\t") && cells.length === 3));
  const [text, tag = ""] = isNumbered ? [second, third] : [first, cells.at(-1)];
  const match = cells.length > 1 && TAG.exec(tag);
  return match ? { text: text || " ", mark: match[1], type: match[2] } : undefined;
}

function passageOf(tokens: Token[]): Passage {
  const isUnspaced = tokens.some(({ text }) => HAN.test(text)) || tokens.every(({ text }) => text.length === 1);
  const entities: Entity<string>[] = [];
  let text = "";
  let open: Entity<string> | undefined;
  for (const [index, { text: word, mark = "O", type }] of tokens.entries()) {
    const previous = tokens[index - 1];
    if (previous && (!isUnspaced || areSeparateWords(previous.text, word))) text += " ";
    // As in conlleval, an inner tag that continues nothing begins an entity. That also reads IOB1.
    if ("OBSU".includes(mark) || open?.type !== type) open = undefined;
    if (type && !open) {
      open = { start: text.length, end: text.length, type };
      entities.push(open);
    }
    text += word;
    if (open) open.end = text.length;
    if ("ESLU".includes(mark)) open = undefined;
  }
  return { text, entities };
}

/** In Chinese text "New" and "York" keep their space, but letters and digits given one by one are joined. */
function areSeparateWords(left: string, right: string): boolean {
  return left.length + right.length > 2 && ALPHANUMERIC.test(left.slice(-1)) && ALPHANUMERIC.test(right.charAt(0));
}
