import type { Account } from "./account";

export function embeddedBinaries(_account: Account): string | undefined {
  return undefined;
}
