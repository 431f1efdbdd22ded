import { posix } from "node:path";
import { invalid } from "@teachline/domain/refusal";
import { grouped } from "../faults";
import type { ZipEntry } from "../file/read-zip";
import { damaged, unpacksLarge } from "../file/refusals";
import type { Source } from "../file/source";
import { type Limits, MAX_FILE_BYTES, MAX_SHEETS, MAX_WORKBOOK_STRINGS } from "../limits";
import type { Sheet } from "../table/sheet";
import { CellText } from "./cell-text";
import { type NumberFormat, numberFormat, numberText } from "./number-text";
import { openSheet, TOP_BUDGET_CHARS } from "./open-sheet";
import { readXml } from "./walk-xml";

/** For the list of sheets and the styles, which are seldom above 1 MB. */
const MAX_INDEX_BYTES = 20 * 2 ** 20;

export type Workbook = { sheets: Sheet[]; from1904: boolean; unpackedBytes: number };

/**
 * Each sheet as the text that its cells would have in a CSV file. Only the strings and the first rows are held: the
 * rest is unpacked on each pass. Pictures, charts and comments are never unpacked.
 */
export async function readWorkbook(entries: ZipEntry[], limits: Limits): Promise<Workbook> {
  function part(path: string | undefined, maxBytes = Number.POSITIVE_INFINITY): Source {
    const entry = entries.find(({ name }) => name.toLowerCase() === path?.toLowerCase());
    if (!entry) throw damaged("xlsx");
    if (entry.sizeBytes > maxBytes) throw unpacksLarge(maxBytes);
    return entry.source;
  }

  const links = await readLinks(part("xl/_rels/workbook.xml.rels", MAX_INDEX_BYTES));
  const { listed, from1904 } = await readIndex(part("xl/workbook.xml", MAX_INDEX_BYTES));
  const pathOf = (type: string) =>
    [...links.values()].find((link) => link.type === type && entries.some(({ name }) => name === link.path))?.path;
  const [stringsPath, stylesPath] = [pathOf("sharedStrings"), pathOf("styles")];
  const strings = stringsPath ? await readStrings(part(stringsPath, MAX_FILE_BYTES)) : [];
  const formats = stylesPath ? await readFormats(part(stylesPath, MAX_INDEX_BYTES), from1904) : [];

  const grids = listed
    .filter(({ id }) => links.get(id)?.type === "worksheet")
    .map(({ name, id }) => ({ name, source: part(links.get(id)?.path) }));
  const top = { charsLeft: TOP_BUDGET_CHARS, bytesLeft: MAX_FILE_BYTES };
  const sheets: Sheet[] = [];
  for (const { name, source } of grids) sheets.push(await openSheet(name, source, { strings, formats, limits, top }));
  return { sheets, from1904, unpackedBytes: grids.reduce((sum, { source }) => sum + (source.sizeBytes ?? 0), 0) };
}

async function readLinks(source: Source): Promise<Map<string, { type: string; path: string }>> {
  const links = new Map<string, { type: string; path: string }>();
  await readXml(source, {
    open(name, attribute) {
      if (name !== "Relationship") return;
      const path = posix.resolve("/xl", attribute("Target") ?? "").slice(1);
      links.set(attribute("Id") ?? "", { type: posix.basename(attribute("Type") ?? ""), path });
    },
  });
  return links;
}

/** Hidden sheets come last, so that a header is looked for first where the sender saw one. */
async function readIndex(source: Source): Promise<{ listed: { name: string; id: string }[]; from1904: boolean }> {
  const listed: { name: string; id: string; isHidden: boolean }[] = [];
  let from1904 = false;
  await readXml(source, {
    open(name, attribute) {
      if (name === "workbookPr") from1904 ||= /^(?:1|true)$/.test(attribute("date1904") ?? "");
      if (name !== "sheet") return;
      const isHidden = /hidden/i.test(attribute("state") ?? "");
      const title = (attribute("name") ?? "").slice(0, 200).replace(/[\0\p{Cs}]/gu, "");
      if (listed.push({ name: title, id: attribute("id") ?? "", isHidden }) > MAX_SHEETS) {
        throw invalid(`The workbook has more than ${MAX_SHEETS} sheets.`, `工作簿中的工作表超过 ${MAX_SHEETS} 个。`);
      }
    },
  });
  return { listed: listed.sort((a, b) => Number(a.isHidden) - Number(b.isHidden)), from1904 };
}

async function readStrings(source: Source): Promise<string[]> {
  const strings: string[] = [];
  const text = new CellText();
  await readXml(source, {
    open: (name) => text.open(name),
    text: (some) => text.add(some),
    close(name) {
      text.close(name);
      if (name === "si" && strings.push(text.take()) > MAX_WORKBOOK_STRINGS) {
        const limit = grouped(MAX_WORKBOOK_STRINGS);
        throw invalid(
          `The workbook has more than ${limit} different texts. Save the sheet as CSV.`,
          `工作簿中不同的文本超过 ${limit} 条，请将工作表另存为 CSV。`,
        );
      }
    },
  });
  return strings;
}

/** The number format of each cell style. */
async function readFormats(source: Source, from1904: boolean): Promise<NumberFormat[]> {
  const byId = new Map<number, NumberFormat>();
  const formats: NumberFormat[] = [];
  let section = "";
  await readXml(source, {
    open(name, attribute) {
      if (name === "numFmts" || name === "cellXfs") section = name;
      const isDefinition = section === "numFmts" && name === "numFmt";
      if (!isDefinition && !(section === "cellXfs" && name === "xf")) return;
      const id = Number(attribute("numFmtId") ?? 0);
      if (isDefinition || !byId.has(id))
        byId.set(id, numberFormat(id, attribute("formatCode")?.slice(0, 255), from1904));
      if (!isDefinition) formats.push(byId.get(id) ?? numberText);
    },
    close(name) {
      if (name === section) section = "";
    },
  });
  return formats;
}
