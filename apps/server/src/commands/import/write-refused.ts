import { stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { invalid } from "@teachline/domain/refusal";
import type { RefusedRows } from "@teachline/formats/table/refused-rows";
import { writeCsv } from "@teachline/formats/write-csv";

/** Before the import, so that a slip in the name neither overwrites the file nor loses the report. */
export async function checkRefusedPath(path: string, inputPath: string): Promise<void> {
  const [folder, target, input] = await Promise.all(
    [dirname(path), path, inputPath].map((each) => stat(each).catch(() => null)),
  );
  if (target && target.dev === input?.dev && target.ino === input.ino) {
    throw invalid("--refused names the file to import. Give it another.", "--refused 不能是要导入的文件本身。");
  }
  if (!folder?.isDirectory() || target?.isDirectory()) {
    throw invalid(
      `--refused takes a file in a folder that exists, not ${path}.`,
      `--refused 应为已有文件夹中的文件，而不是 ${path}。`,
    );
  }
}

export async function writeRefused(path: string, { columns, rows }: RefusedRows): Promise<void> {
  // Without the byte-order mark, Excel garbles Chinese.
  if (!/\.xlsx$/i.test(path)) return writeFile(path, `\ufeff${writeCsv(columns, rows)}`);
  const { writeXlsx } = await import("@teachline/formats/write-xlsx");
  await writeFile(path, Buffer.from(await (await writeXlsx(columns, rows)).arrayBuffer()));
}
