export const IDENTITY_KINDS = ["staff-id", "platform-id", "email", "name"] as const;

/** What a file or a feed calls someone. */
export type Identity = { kind: (typeof IDENTITY_KINDS)[number]; value: string };

/** The same for two spellings of one identity. Chinese names of two characters are often padded with a space. */
export function identityKey({ kind, value }: Identity): string {
  const key = value.normalize("NFKC").trim().toLowerCase();
  return kind === "name" ? key.replace(/\s+/g, " ").replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, "") : key;
}
