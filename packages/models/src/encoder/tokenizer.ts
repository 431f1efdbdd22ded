import { splitWords } from "./split-words";

/** Token i is `text.slice(starts[i], ends[i])`. There is no [CLS] or [SEP]. */
export type Tokens = { ids: Int32Array; starts: Int32Array; ends: Int32Array };
export type Tokenizer = { vocabulary: string[]; tokenize(text: string): Tokens };

export const UNKNOWN = "[UNK]";
const CONTINUES = "##";
const MAX_WORD_CHARACTERS = 100;

/** A token, and the characters of its word that it covers. */
type Piece = { id: number; first: number; last: number };

/**
 * BERT's WordPiece over any vocabulary that has [UNK]. Case is kept, unless a word is known only in lower case.
 * Brackets are punctuation, so no text gives a special token. Hugging Face's native package is not used: it is
 * asynchronous, counts code points, and is a 28 MB download.
 */
export function tokenizerOver(vocabulary: string[]): Tokenizer {
  const idOf = new Map(vocabulary.map((piece, id) => [piece, id]));
  const unknownId = idOf.get(UNKNOWN);
  if (unknownId === undefined) throw new Error(`A vocabulary needs the token ${UNKNOWN}.`);

  /** The longest piece first, from the left. Undefined unless pieces cover the whole word. */
  function piecesOf(characters: string[]): Piece[] | undefined {
    if (characters.length > MAX_WORD_CHARACTERS) return undefined;
    const pieces: Piece[] = [];
    for (let first = 0; first < characters.length; ) {
      let candidate = first === 0 ? "" : CONTINUES;
      let longest: Piece | undefined;
      for (let last = first; last < characters.length; last++) {
        candidate += characters[last];
        const id = idOf.get(candidate);
        if (id !== undefined) longest = { id, first, last };
      }
      if (!longest) return undefined;
      pieces.push(longest);
      first = longest.last + 1;
    }
    return pieces;
  }

  return {
    vocabulary,
    tokenize(text) {
      const [ids, starts, ends]: [number[], number[], number[]] = [[], [], []];
      for (const word of splitWords(text, (piece) => idOf.has(piece))) {
        const { characters } = word;
        const pieces = piecesOf(characters) ?? piecesOf(characters.map((character) => character.toLowerCase()));
        for (const { id, first, last } of pieces ?? [{ id: unknownId, first: 0, last: characters.length - 1 }]) {
          ids.push(id);
          starts.push(word.starts[first] as number);
          ends.push(word.ends[last] as number);
        }
      }
      return { ids: Int32Array.from(ids), starts: Int32Array.from(starts), ends: Int32Array.from(ends) };
    },
  };
}

/** From the text of a cased BERT's tokenizer.json. */
export function createTokenizer(tokenizerJson: string): Tokenizer {
  const { model, normalizer } = JSON.parse(tokenizerJson);
  if (normalizer?.lowercase || normalizer?.strip_accents) throw new Error("The tokenizer is an uncased one.");
  const vocabulary: string[] = [];
  for (const [piece, id] of Object.entries<number>(model.vocab)) vocabulary[id] = piece;
  return tokenizerOver(vocabulary);
}
