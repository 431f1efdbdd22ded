import { adoptSecret } from "@teachline/services/installation/shared-secret";
import { readConfig } from "../runtime/config";
import { loadSecret } from "../runtime/secrets";
import { printResult } from "./print-result";
import { type CommandFlags, withInstallation } from "./with-installation";

const CHANGED = [
  "Servers must now have this machine's secret. Everyone signs in again, with a recovery code in place of an authenticator.",
  "Students' codes that were handed out still work, but cannot be shown again.",
].join("\n");

export function adoptSecretCommand(flags: CommandFlags): Promise<void> {
  return withInstallation(flags, async ({ context }) => {
    const changed = await adoptSecret(context.db, await loadSecret(readConfig(flags)));
    printResult(flags, { changed }, changed ? CHANGED : "This is already the installation's secret.");
  });
}
