const BOUNDARY =
  /\n|(?<=[。！？；])(?![”’」）。！？])|(?<=[。！？][”’」）])|(?<=[.!?]["”’)]?)(?<!\b(?:e\.g|i\.e|Mr|Ms|Mrs|Dr)\.) +(?!\p{Ll})/u;

/** The sentences of Chinese or English text. A line end ends one too, since notes are often lists. */
export function sentences(text: string): string[] {
  return text
    .split(BOUNDARY)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}
