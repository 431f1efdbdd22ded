import { Refusal } from "@teachline/domain/refusal";
import { OPERATOR } from "@teachline/services/access/actor";
import { previewUndo, undoImport, undoImportInput } from "@teachline/services/import/undo/undo-import";
import { countsOf, describeLine, printResult } from "./print-result";
import { type CommandFlags, withInstallation } from "./with-installation";

/** An undo that would leave something behind, or that needs something done afterwards, waits for `--yes`. */
export async function undoCommand(
  id: string,
  flags: CommandFlags & { dryRun?: boolean; yes?: boolean },
): Promise<void> {
  const { data: input } = undoImportInput.safeParse({ importId: /^\d+$/.test(id) ? Number(id) : null });
  if (!input) {
    throw new Refusal("invalid", {
      en: `“${id}” is not the number of an import. Each import prints its own, and the Data page lists them.`,
      zh: `“${id}”不是导入编号。每次导入都会显示其编号，数据页面中也有列出。`,
    });
  }
  await withInstallation(flags, async ({ context, catchUp }) => {
    const preview = await previewUndo(context, OPERATOR, input);
    const isPlain = preview.keeps.length + preview.warnings.length === 0;
    const outcome = flags.dryRun ? "previewed" : isPlain || flags.yes ? "undone" : "refused";
    const { undoes, keeps, warnings, ...past } =
      outcome === "undone" ? await undoImport(context, OPERATOR, input) : preview;
    if (outcome === "undone") await catchUp();
    if (outcome === "refused") process.exitCode = 1;
    const title = `import ${past.importId} (${past.fileName})`;
    const text = [
      outcome === "undone" ? `Undid ${title}.` : `Nothing has changed. Undoing ${title} would give:`,
      ...undoes.map(describeLine),
      ...(keeps.length > 0 ? ["These stay:", ...keeps.map(describeLine)] : []),
      ...warnings.map((warning) => warning.en),
      ...(outcome === "refused" ? ["Pass --yes to undo it all the same."] : []),
    ];
    printResult(
      flags,
      {
        import_id: past.importId,
        file_name: past.fileName,
        outcome,
        undoes: countsOf(undoes),
        keeps: countsOf(keeps),
        warnings: warnings.map((warning) => warning.en),
      },
      text.join("\n"),
    );
  });
}
