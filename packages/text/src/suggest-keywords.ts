import type { Suggestion } from "@teachline/domain/interview";
import { KEYWORDS } from "@teachline/domain/keywords";
import { stem } from "@teachline/domain/log-rules/words";
import { type Phrase, phraseAt } from "./catalogue-phrases";
import { hasChinese } from "./locate-words";
import { sentences } from "./sentences";
import { type Corpus, countDocuments, unitTfIdf } from "./tf-idf";
import { allWords, isMeaningful } from "./words";

/** Gives every word of a text, as `allWords` does. */
export type Splitter = (text: string) => string[];

export type ReadNotes = {
  /** Word stems, with each phrase of the catalogue as one term. */
  terms: string[];
  /** By term. */
  found: Map<string, Phrase & { sentences: string[] }>;
  /** The catalogue's own entries, read the same way, so that the first interview has document frequencies too. */
  base: Corpus;
};

const MAX_SUGGESTIONS = 15;
const MAX_SENTENCES = 3;
const MAX_SENTENCE_CHARS = 300;

const bases = new WeakMap<Splitter, Map<boolean, Corpus>>();

export function readNotes(text: string, split: Splitter = allWords): ReadNotes {
  // Notes with no Chinese need none of the catalogue's, nor therefore Jieba.
  const chinese = hasChinese(text);
  const read = bases.get(split) ?? new Map<boolean, Corpus>();
  const base = read.get(chinese) ?? readCatalogue(chinese, split);
  bases.set(split, read.set(chinese, base));
  return { ...readTerms(sentences(text), split), base };
}

function readCatalogue(chinese: boolean, split: Splitter): Corpus {
  const entries = KEYWORDS.map(({ name, description, synonyms, tools }) =>
    [name, description, synonyms, tools]
      .flatMap((part) => Object.values(part).flat())
      .filter((part) => chinese || !hasChinese(part)),
  );
  return countDocuments(entries.map((parts) => readTerms(parts, split).terms));
}

function readTerms(texts: string[], split: Splitter): Omit<ReadNotes, "base"> {
  const terms: string[] = [];
  const found: ReadNotes["found"] = new Map();
  for (const sentence of texts) {
    const words = split(sentence);
    for (let at = 0; at < words.length; ) {
      const match = phraseAt(words, at, sentence);
      const word = words[at] as string;
      at += match?.length ?? 1;
      if (match) {
        const term = `=${match.phrase.text}`;
        const entry = found.get(term) ?? { ...match.phrase, sentences: [] };
        if (entry.sentences.length < MAX_SENTENCES) entry.sentences.push(excerpt(sentence, word));
        found.set(term, entry);
        terms.push(term);
      } else if (isMeaningful(word)) terms.push(stem(word));
    }
  }
  return { terms, found };
}

/** A transcript may have no full stops, so a long sentence is cut around the word. */
function excerpt(sentence: string, word: string): string {
  if (sentence.length <= MAX_SENTENCE_CHARS) return sentence;
  const start = Math.max(0, sentence.toLowerCase().indexOf(word) - MAX_SENTENCE_CHARS / 2);
  const part = sentence.slice(start, start + MAX_SENTENCE_CHARS).replace(/\p{Surrogate}/gu, "");
  return `${start > 0 ? "…" : ""}${part}${start + MAX_SENTENCE_CHARS < sentence.length ? "…" : ""}`;
}

/**
 * The paper's equation 4, over the base and `others`, the institution's earlier notes. A keyword's weight is the
 * length of its phrases' part of the notes' unit vector.
 *
 * A tool that several keywords list does not say which was meant. Its weight is divided by their number, and goes to
 * those that the notes also name or, if they name none, to the first alone, as it does in logs.
 */
export function suggestKeywords({ terms, found, base }: ReadNotes, others: Corpus): Suggestion[] {
  const holding = (term: string): number => (base.holding.get(term) ?? 0) + (others.holding.get(term) ?? 0) + 1;
  const weights = unitTfIdf(terms, {
    documents: base.documents + others.documents + 1,
    holding: new Map(terms.map((term) => [term, holding(term)])),
  });
  const phrases = Array.from(found, ([term, phrase]) => ({ ...phrase, weight: weights.get(term) as number }));
  const named = new Set(phrases.flatMap(({ keywords }) => (keywords.length === 1 ? keywords : [])));
  const shares = phrases.flatMap((phrase) => {
    const alsoNamed = phrase.keywords.filter((keyword) => named.has(keyword));
    const meant = alsoNamed.length > 0 ? alsoNamed : phrase.keywords.slice(0, 1);
    return meant.map((keyword) => ({ ...phrase, keyword, weight: phrase.weight / phrase.keywords.length }));
  });
  shares.sort((a, b) => b.weight - a.weight);

  return [...new Set(shares.map((share) => share.keyword))]
    .map((keyword) => {
      const own = shares.filter((share) => share.keyword === keyword);
      return {
        keyword,
        weight: Number(Math.hypot(...own.map((share) => share.weight)).toFixed(4)),
        phrases: own.map((share) => share.text),
        sentences: [...new Set(own.flatMap((share) => share.sentences))].slice(0, MAX_SENTENCES),
      };
    })
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_SUGGESTIONS);
}
