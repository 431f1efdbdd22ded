import { invalid } from "@teachline/domain/refusal";
import { shown } from "../faults";
import type { OpenedFile } from "../file/open-file";
import { closestHeader, findHeader, headingKey, topRows } from "../table/find-header";
import type { Sheet } from "../table/sheet";
import { Table } from "../table/table";
import { FILES, MANIFEST } from "./layouts";
import type { FileName } from "./records";

/** The files that we read and the archive has. */
export type Archive = Partial<Record<FileName, { isDelta: boolean; sheets: Sheet[] }>>;

function entryOf(file: OpenedFile, name: string): OpenedFile["entries"][number] | undefined {
  return file.entries.find((entry) => entry.name.toLowerCase().split(/[/\\]/).at(-1) === `${name.toLowerCase()}.csv`);
}

/** An archive, or one file out of one. */
export function looksLikeOneRoster(file: OpenedFile): boolean {
  if (file.type === "zip") return ["manifest", "users", "orgs"].filter((name) => entryOf(file, name)).length >= 2;
  const marks = ["sourcedId", "dateLastModified"].map(headingKey);
  return (
    closestHeader(file.sheets, MANIFEST)?.missing.length === 0 ||
    file.sheets.some((sheet) => marks.every((mark) => topRows(sheet)[0]?.keys.includes(mark)))
  );
}

export async function openArchive(file: OpenedFile): Promise<Archive> {
  if (file.type !== "zip") {
    throw invalid(
      "This is one file of a OneRoster export, whose files refer to each other. Import the whole zip, with its manifest.csv.",
      "这只是 OneRoster 导出中的一个文件，而各文件相互引用。请导入包含 manifest.csv 的整个压缩包。",
    );
  }
  const manifest = await readManifest(file);
  const version = manifest.get("oneroster.version") ?? "";
  if (!/^1\.[12](?:\.\d+)?$/.test(version)) {
    throw invalid(
      `The manifest gives the OneRoster version as "${shown(version)}". Only 1.1 and 1.2 are read.`,
      `清单中的 OneRoster 版本为“${shown(version)}”，目前只支持 1.1 和 1.2。`,
    );
  }
  const archive: Archive = {};
  for (const name of Object.keys(FILES) as FileName[]) {
    const mode = manifest.get(`file.${name.toLowerCase()}`) ?? "absent";
    if (mode === "absent") continue;
    if (mode !== "bulk" && mode !== "delta") {
      throw invalid(
        `The manifest calls ${name}.csv "${shown(mode)}". It must be bulk, delta or absent.`,
        `清单将 ${name}.csv 标为“${shown(mode)}”，只能是 bulk、delta 或 absent。`,
      );
    }
    const entry = entryOf(file, name);
    if (!entry) {
      throw invalid(
        `The manifest lists ${name}.csv, but the export has no such file. Export it again in full.`,
        `清单中列有 ${name}.csv，但导出内容中没有该文件。请重新完整导出。`,
      );
    }
    archive[name] = { isDelta: mode === "delta", sheets: (await entry.open()).requireSheets() };
  }
  return archive;
}

async function readManifest(file: OpenedFile): Promise<Map<string, string>> {
  const entry = entryOf(file, "manifest");
  if (!entry) {
    throw invalid(
      "The export has no manifest.csv, which says whether its files are complete or only changes.",
      "导出内容中没有 manifest.csv，无法判断各文件是全量还是增量。",
    );
  }
  const table = new Table(findHeader((await entry.open()).requireSheets(), MANIFEST));
  const [names, values] = [table.column("propertyName"), table.column("value")];
  const { rows } = await table.read({
    parse: (cells, row) => ({ row, name: names.peek(cells), value: values.peek(cells) }),
  });
  return new Map(rows.map(({ name, value }) => [name.toLowerCase(), value.toLowerCase()]));
}
