/** What is left of a name without case, spaces and punctuation: `Staff ID` and `staff_id` share one key. */
export function nameKey(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
