import { OPERATOR } from "@teachline/services/access/actor";
import { rebuildScores } from "@teachline/services/scoring/rebuild-scores";
import { count, printResult } from "./print-result";
import { type CommandFlags, withInstallation } from "./with-installation";

export function rebuild(flags: CommandFlags): Promise<void> {
  return withInstallation(flags, async ({ context, catchUp }) => {
    const teachers = await rebuildScores(context, OPERATOR);
    await catchUp();
    printResult(flags, { teachers }, `Recomputed the scores of ${count(teachers, "teacher")}.`);
  });
}
