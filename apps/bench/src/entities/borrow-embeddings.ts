import type { Encoder } from "@teachline/models/encoder/encoder";
import { UNKNOWN } from "@teachline/models/encoder/tokenizer";
import type { Embeddings } from "@teachline/models/entities/training/fresh-tagger";
import { lookUpRows } from "@teachline/models/learning/parameters";
import { principalComponents } from "@teachline/models/learning/principal-components";
import { seededRandom } from "@teachline/stats/random";
import { hasChinese } from "@teachline/text/locate-words";

const VOCABULARY_SIZE = 44_000;
/** The root mean square of a token's vector. */
const SPREAD = 0.5;

/**
 * The encoder's own vectors for a part of its vocabulary, cut to their principal components: every piece that the texts
 * use, every Chinese character and Latin letter, and then the commonest pieces in the letters of English. Names that no
 * training text has then start near those that it has.
 */
export async function borrowEmbeddings(
  encoder: Encoder,
  texts: readonly { text: string }[],
  width: number,
): Promise<Embeddings> {
  const { vocabulary: all, tokenize } = encoder.tokenizer;
  const idsLike = (pattern: RegExp): number[] => [...all.keys()].filter((id) => pattern.test(all[id] as string));
  const wanted = new Set([
    all.indexOf(UNKNOWN),
    ...texts.flatMap(({ text }) => [...tokenize(text).ids]),
    ...idsLike(/^(?:[\p{Script=Han}\p{P}]|(?:##)?[\p{Script=Latin}\d])$/u),
    ...idsLike(/^(?:[A-Z][a-z]+|##[a-z]{2,3})$/),
    ...idsLike(/^(?:##)?[A-Za-z]+$/),
  ]);
  const ids = [...wanted].slice(0, VOCABULARY_SIZE);
  const vocabulary = ids.map((id) => all[id] as string);
  const values = lookUpRows({ shape: [all.length, encoder.width], values: encoder.wordEmbeddings() }, ids);

  // Each script has its own axes: shared ones would go to the more numerous Latin pieces.
  const table = { shape: [ids.length, width], values: new Float32Array(ids.length * width) };
  for (const isChinese of [true, false]) {
    const rows = [...vocabulary.keys()].filter((row) => hasChinese(vocabulary[row] as string) === isChinese);
    const own = lookUpRows({ shape: [ids.length, encoder.width], values }, rows);
    const centred = { shape: [rows.length, encoder.width], values: centre(own, encoder.width) };
    const components = (await principalComponents(centred, width, seededRandom(1))).values;
    for (const [index, row] of rows.entries()) {
      const vector = components.subarray(index * width, (index + 1) * width);
      const scale = (SPREAD * Math.sqrt(width)) / Math.hypot(...vector);
      table.values.set(
        vector.map((value) => scale * value),
        row * width,
      );
    }
  }
  return { vocabulary, table };
}

function centre(values: Float32Array, width: number): Float32Array {
  const means = new Float64Array(width);
  for (let at = 0; at < values.length; at++)
    (means[at % width] as number) += ((values[at] as number) * width) / values.length;
  return values.map((value, at) => value - (means[at % width] as number));
}
