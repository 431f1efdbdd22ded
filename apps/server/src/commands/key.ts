import { FEED_OUTCOMES } from "@teachline/domain/feed";
import type { KeyScope } from "@teachline/domain/key-scopes";
import { Refusal } from "@teachline/domain/refusal";
import { OPERATOR } from "@teachline/services/access/actor";
import { type ListedKey, listKeys } from "@teachline/services/key/list-keys";
import { createKey, createKeyInput, revokeKey } from "@teachline/services/key/manage-keys";
import { printResult } from "./print-result";
import { type CommandFlags, withInstallation } from "./with-installation";

export function createKeyCommand(name: string, flags: CommandFlags & { scope?: KeyScope }): Promise<void> {
  const { data: input } = createKeyInput.safeParse({ name, scopes: flags.scope && [flags.scope] });
  if (!input) {
    throw new Refusal("invalid", { en: "A key's name has 1 to 200 characters.", zh: "密钥名称须为 1 至 200 个字符。" });
  }
  return withInstallation(flags, async ({ context }) => {
    const { key, secret } = await createKey(context, OPERATOR, input);
    printResult(flags, { key, secret }, `Key:    ${key}\nSecret: ${secret}\nThe secret is not shown again.`);
  });
}

export function listKeysCommand(flags: CommandFlags): Promise<void> {
  return withInstallation(flags, async ({ context }) => {
    const keys = await listKeys(context, OPERATOR);
    printResult(flags, keys, keys.map(describe).join("\n") || "There are no keys.");
  });
}

export function revokeKeyCommand(key: string, flags: CommandFlags): Promise<void> {
  return withInstallation(flags, async ({ context }) => {
    await revokeKey(context, OPERATOR, { key });
    printResult(flags, { key, revoked: true }, `Revoked ${key}.`);
  });
}

function describe({ key, name, scopes, revokedAt, heardAt, counts }: ListedKey): string {
  const tally = FEED_OUTCOMES.map((outcome) => `${counts[outcome].toLocaleString("en")} ${outcome}`).join(", ");
  return `${key}  ${name} [${scopes.join(", ")}]${revokedAt ? " (revoked)" : ""}\n  ${heardAt ? `last heard ${heardAt}: ${tally}` : "never heard"}`;
}
