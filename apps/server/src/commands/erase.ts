import { Refusal } from "@teachline/domain/refusal";
import { OPERATOR } from "@teachline/services/access/actor";
import { erasePerson, previewErasure } from "@teachline/services/erasure/erase-person";
import { loadStaffIds } from "@teachline/services/import/match-teachers";
import { findPerson } from "@teachline/services/people/load-people";
import { countsOf, describeLine, printResult } from "./print-result";
import { type CommandFlags, withInstallation } from "./with-installation";

type Flags = CommandFlags & { dryRun?: boolean; yes?: boolean; deleteFiles?: boolean };

/** Without `--yes` it only says what would go. */
export function eraseCommand(given: string, flags: Flags): Promise<void> {
  return withInstallation(flags, async ({ context, catchUp }) => {
    const personId = (await loadStaffIds(context.db))(given);
    if (typeof personId !== "number") {
      throw new Refusal("not-found", { en: `Nobody has the staff id “${given}”.`, zh: `没有工号为“${given}”的人员。` });
    }
    const { name, staffId } = await findPerson(context.db, personId);
    const outcome = flags.dryRun ? "previewed" : flags.yes ? "erased" : "refused";
    const input = { personId, staffId, deleteFiles: flags.deleteFiles ?? false };
    const { goes, stays, remains } = await (outcome === "erased" ? erasePerson : previewErasure)(
      context,
      OPERATOR,
      input,
    );
    if (outcome === "erased") await catchUp();
    if (outcome === "refused") process.exitCode = 1;

    const under = (heading: string, lines: typeof goes): string[] =>
      lines.length > 0 ? [heading, ...lines.map(describeLine)] : [];
    const text = [
      outcome === "erased"
        ? "Erased their details and their account."
        : `Nothing has changed. Erasing ${name} (${staffId}) would delete their details and their account.`,
      ...under("These go with them:", goes),
      ...under("These stay, without their name:", stays),
      ...under("These may still name them:", remains),
      "Backups hold them until they expire, and restoring one brings them back.",
      ...(outcome === "refused" ? ["Pass --yes to erase them. It cannot be undone."] : []),
    ];
    printResult(
      flags,
      { outcome, goes: countsOf(goes), stays: countsOf(stays), remains: countsOf(remains) },
      text.join("\n"),
    );
  });
}
