const HAN_RUN = /\p{Script=Han}+/gu;
const WORD = /[\p{L}\p{N}]+/gu;
const CAMEL_HUMP = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu;

/** Brings the forms of an English word to one spelling, which need not be a word: "quizzes" and "quiz" give "quiz". */
export function stem(word: string): string {
  if (word.length <= 3) return word;
  return (
    word
      .replace(/(?<=..)ie[sd]$/, "y")
      // "Class", "status", "analysis" and "Canvas" are not plurals.
      .replace(/(?<![suia])s$/, "")
      .replace(/(?<=...)(ing|ed|e)$/, "")
      .replace(/(?<=..)([b-df-hj-np-tv-z])\1$/, "$1")
      .replace(/(?<=...)iz(?=$|ation$)/, "is")
  );
}

function spacedWords(text: string): string[] {
  return text.toLowerCase().replace(HAN_RUN, " ").match(WORD) ?? [];
}

/** Chinese has no spaces, so its runs are looked for inside the action's text; other words must match whole. */
export type Phrase = { stems: string[]; hanRuns: string[] };
export type Action = { stems: Set<string>; text: string };

export function readPhrase(phrase: string): Phrase {
  const text = phrase.normalize("NFKC");
  return { stems: spacedWords(text).map(stem), hanRuns: text.match(HAN_RUN) ?? [] };
}

export function readAction(action: string): Action {
  const text = action.normalize("NFKC");
  const parts = spacedWords(text.replace(CAMEL_HUMP, " "));
  // Neighbours are also read as one word, so that "log in" holds "login" and "usedPowerPoint" holds "PowerPoint".
  const pairs = parts.slice(1).map((part, index) => `${parts[index]}${part}`);
  return { stems: new Set([...spacedWords(text), ...parts, ...pairs].map(stem)), text };
}

export function hasWords(phrase: string): boolean {
  const { stems, hanRuns } = readPhrase(phrase);
  return stems.length + hanRuns.length > 0;
}

/** A phrase with no words in it is held by no action. */
export function holds(action: Action, { stems, hanRuns }: Phrase): boolean {
  return (
    stems.length + hanRuns.length > 0 &&
    stems.every((word) => action.stems.has(word)) &&
    hanRuns.every((run) => action.text.includes(run))
  );
}
