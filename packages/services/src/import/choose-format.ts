import { IMPORT_KINDS, type ImportKind } from "@teachline/domain/import-plan";
import { invalid } from "@teachline/domain/refusal";
import { shown, Unsettled } from "@teachline/formats/faults";
import type { OpenedFile } from "@teachline/formats/file/open-file";
import type { ImportFormat } from "./format";
import { IMPORT_FORMATS } from "./import-formats";

/** From this score on, a format is chosen without its kind being given. */
export const SURE = 10;

export type Candidate = { format: ImportFormat; score: number };

/** The formats that could read the file, surest first. */
export async function recogniseFile(file: OpenedFile): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const format of IMPORT_FORMATS) candidates.push({ format, score: await format.recognise(file) });
  return candidates.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
}

export function chooseFormat(
  file: OpenedFile,
  candidates: Candidate[],
  kind: ImportKind | undefined,
  id: string | undefined,
): ImportFormat {
  const formats = IMPORT_FORMATS.filter((format) => !kind || format.kinds.includes(kind));
  if (id !== undefined) {
    const named = formats.find((format) => format.id === id);
    if (named) return named;
    const ids = formats.map((format) => format.id);
    throw new Unsettled(
      { choice: "format" },
      `"${shown(id)}" is not a format${kind ? ` of ${kind}` : ""}. There are ${ids.join(", ")}.`,
      `此类文件没有“${shown(id)}”格式，可选：${ids.join("、")}。`,
    );
  }
  const best = candidates.find(({ format, score }) => formats.includes(format) && (kind || score >= SURE));
  if (best) return best.format;
  if (!candidates.some(({ score }) => score >= SURE)) file.requireSheets();
  if (kind) throw invalid(`The file is in no format known for ${kind}.`, "该文件不符合此类数据的任何已知格式。");
  throw new Unsettled(
    { choice: "kind", kinds: [...IMPORT_KINDS] },
    "The headings do not tell what this file holds. Say what kind it is, then match its columns.",
    "无法根据列名判断文件的内容。请先选择文件类型，再对应各列。",
  );
}

export function onlyKind({ kinds, name }: ImportFormat): ImportKind {
  if (kinds[0] && kinds.length === 1) return kinds[0];
  throw new Unsettled(
    { choice: "kind", kinds },
    `This is a file of the format “${name.en}”, which may hold ${kinds.join(" or ")}. Say which.`,
    `该文件的格式是“${name.zh}”，可能属于不同类型的数据。请选择文件类型。`,
  );
}
