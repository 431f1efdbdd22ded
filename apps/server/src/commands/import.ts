import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { Refusal } from "@teachline/domain/refusal";
import { MAX_FILE_BYTES } from "@teachline/formats/limits";
import type { DateOrder } from "@teachline/formats/read-options";
import { OPERATOR } from "@teachline/services/access/actor";
import { importFile } from "@teachline/services/import/import-file";
import type { ImportKind, ImportReport } from "@teachline/services/import/run-import";
import { log } from "../log";
import { userPath } from "../runtime/config";
import { type CommandFlags, count, printResult, withInstallation } from "./with-installation";

const MAX_PROBLEMS_SHOWN = 100;

type ImportFlags = CommandFlags & { dryRun?: boolean; skipBadRows?: boolean; dateOrder?: DateOrder; encoding?: string };

export async function importCommand(kind: ImportKind, file: string, flags: ImportFlags): Promise<void> {
  const bytes = await readInput(userPath(file));
  const { dryRun, skipBadRows, dateOrder, encoding } = flags;
  await withInstallation(flags, async ({ context, catchUp }) => {
    const report = await importFile(
      context,
      OPERATOR,
      { kind, fileName: basename(file), dryRun, skipBadRows, dateOrder, encoding },
      bytes,
    );
    const { problems, unmatchedActions, notes = [], ...counts } = report;
    if (report.sample?.length) log(`Names read include ${report.sample.map((one) => `“${one.name}”`).join(", ")}.`);
    for (const note of notes) log(note.en);
    for (const { row, text } of problems.slice(0, MAX_PROBLEMS_SHOWN)) log(`Row ${row}: ${text.en}`);
    if (problems.length > MAX_PROBLEMS_SHOWN)
      log(`… and ${problems.length - MAX_PROBLEMS_SHOWN} more; --json lists them all.`);
    if (unmatchedActions?.length) {
      log(
        `These actions show no keyword, and move no level: ${unmatchedActions.map((one) => `“${one.action}” (${one.count})`).join(", ")}.`,
      );
    }
    if (report.outcome === "imported") await catchUp();
    if (report.outcome === "refused") {
      process.exitCode = 1;
      log(summarise(report));
      if (!flags.json) return;
    }
    const listed = problems.map(({ row, text }) => ({ row, message: text.en }));
    printResult(
      flags,
      { ...counts, problems: listed, notes: notes.map((note) => note.en), unmatched_actions: unmatchedActions },
      summarise(report),
    );
  });
}

/** Reads one byte past the limit at most, which is enough for the reader to refuse the file. */
async function readInput(path: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: MAX_FILE_BYTES, highWaterMark: 2 ** 20 }));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT")
      throw new Refusal("not-found", { en: `There is no file ${path}.`, zh: `找不到文件 ${path}。` });
    throw new Refusal("invalid", { en: `Cannot read ${path}: ${message}.`, zh: `无法读取 ${path}：${message}。` });
  }
}

function summarise({ outcome, added, updated, repeated, refused }: ImportReport): string {
  if (outcome === "refused") {
    return `Nothing was imported: the file has ${count(refused, "bad row")}. Correct the file, or pass --skip-bad-rows to import the rest.`;
  }
  const parts = [
    `${count(added, "row")} added`,
    ...(updated > 0 ? [`${updated.toLocaleString("en")} updated`] : []),
    ...(repeated > 0 ? [`${repeated.toLocaleString("en")} already stored`] : []),
    ...(refused > 0 ? [`${refused.toLocaleString("en")} skipped`] : []),
  ];
  return outcome === "previewed"
    ? `Dry run, so nothing was stored. An import would give: ${parts.join(", ")}.`
    : `${parts.join(", ")}.`;
}
