import { KEYWORDS } from "@teachline/domain/keywords";
import { stem } from "@teachline/domain/log-rules/words";
import { nameKey } from "@teachline/domain/name-key";

/** A name, synonym or tool of the catalogue, and every keyword that lists it. */
export type Phrase = { text: string; keywords: string[] };

/** These tools are everyday words too, so they count only with their capital. */
const COMMON_WORDS = new Set([
  "Blackboard",
  "Blender",
  "Canvas",
  "Excel",
  "Genially",
  "Loom",
  "Outlook",
  "Piazza",
  "Unity",
  "Zoom",
]);
const MAX_PHRASE_WORDS = 6;

/** Without spaces, a phrase is the same however it is cut or hyphenated: "Power Point", "e-book", "在线 测验". */
const stemmedKey = (text: string): string => nameKey(text.toLowerCase().replace(/[a-z\d]+/g, stem));

function index(
  phrasesOf: (keyword: (typeof KEYWORDS)[number]) => string[],
  keyOf: (text: string) => string,
): Map<string, Phrase> {
  const phrases = new Map<string, Phrase>();
  for (const keyword of KEYWORDS) {
    for (const text of phrasesOf(keyword)) {
      const phrase = phrases.get(keyOf(text)) ?? { text, keywords: [] };
      if (!phrase.keywords.includes(keyword.id)) phrase.keywords.push(keyword.id);
      phrases.set(keyOf(text), phrase);
    }
  }
  return phrases;
}

const NAMES = index(({ name, synonyms }) => [...Object.values(name), ...Object.values(synonyms).flat()], stemmedKey);
const TOOLS = index(({ tools }) => tools, nameKey);

/** The longest phrase that starts at a word of a sentence. Names and synonyms may be inflected; tools may not. */
export function phraseAt(words: string[], start: number, sentence: string): { phrase: Phrase; length: number } | null {
  let found = null;
  let [spelled, stemmed] = ["", ""];
  for (const [offset, word] of words.slice(start, start + MAX_PHRASE_WORDS).entries()) {
    spelled += word;
    stemmed += stem(word);
    const phrase = NAMES.get(stemmed) ?? TOOLS.get(spelled);
    if (phrase && (!COMMON_WORDS.has(phrase.text) || sentence.includes(phrase.text)))
      found = { phrase, length: offset + 1 };
  }
  return found;
}
