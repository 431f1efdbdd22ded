import { despiteFullDisk } from "@teachline/db/disk-guard";
import {
  type Administrator,
  listAdministrators,
  RECOVERY_LINK_MINUTES,
  recoverAdministrator,
} from "@teachline/services/account/recover-administrator";
import { readConfig } from "../runtime/config";
import { printResult } from "./print-result";
import { type CommandFlags, withInstallation } from "./with-installation";

const STATES = { active: "active", invited: "invited", none: "no account", disabled: "disabled" };
const NOBODY = 'There is no administrator yet. "teachline serve" prints the link that creates the first.';

export function recoverCommand(identifier: string | undefined, flags: CommandFlags): Promise<void> {
  return withInstallation(flags, async ({ context }) => {
    if (identifier === undefined) {
      const administrators = await listAdministrators(context);
      return printResult(flags, administrators, administrators.map(describe).join("\n") || NOBODY);
    }
    const { publicUrl, port } = readConfig(flags);
    const recovery = await despiteFullDisk(() =>
      recoverAdministrator(context, identifier, { publicUrl, listeningUrl: `http://127.0.0.1:${port}` }),
    );
    const lines = [
      `${recovery.name} (${recovery.staffId}) is enabled and signed out, with no password and no second factor.`,
      `With the server running, choose a password at this link. It works once, within ${RECOVERY_LINK_MINUTES} minutes.`,
      recovery.link,
      ...(recovery.loopback ? ["If the server is at another address, change the part before /reset."] : []),
    ];
    printResult(flags, recovery, lines.join("\n"));
  });
}

function describe({ staffId, name, email, account, secondFactor }: Administrator): string {
  return `${staffId}  ${name}${email ? ` <${email}>` : ""}  ${STATES[account]}${secondFactor ? ", two-step sign-in" : ""}`;
}
