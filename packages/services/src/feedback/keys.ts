import { randomBytes } from "node:crypto";
import { KEY_ALPHABET, KEY_LENGTHS, type KeyKind } from "@teachline/domain/student-protocol";

export function keyFrom(bytes: Uint8Array, kind: KeyKind): string {
  return Array.from(bytes.subarray(0, KEY_LENGTHS[kind]), (byte) => KEY_ALPHABET[byte % KEY_ALPHABET.length]).join("");
}

export function randomKey(kind: KeyKind): string {
  return keyFrom(randomBytes(KEY_LENGTHS[kind]), kind);
}
