import { MAX_NOTES_CHARS } from "@teachline/domain/interview";
import { readDocument } from "@teachline/formats/read-document";
import { type Actor, requireRole } from "../access/actor";

/** The text of a file, for the interviewer to check before saving. The file itself is not kept. */
export async function readNotesFile(actor: Actor, bytes: Uint8Array): Promise<{ text: string }> {
  requireRole(actor, "observer");
  return { text: await readDocument(bytes, { maxChars: MAX_NOTES_CHARS }) };
}
