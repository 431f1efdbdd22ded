import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Encoder, openEncoder } from "@teachline/models/encoder/encoder";
import { withCleanup } from "@teachline/server/cleanup";
import { mean } from "simple-statistics";
import { temporaryFolder } from "../harness/installation";

const LARGEST_GAP = 1e-3;
const LEAST_INT8_COSINE = 0.98;

/** Without the characters that we fold on purpose, such as curly quotes, so that the ids must be Hugging Face's. */
const TEXTS = [
  "好",
  "王老师上学期在机电工程学院用雨课堂讲授《数控加工》，32名学生都说受益匪浅。",
  "学校应当深化产教融合，健全质量评价机制，保障实训基地的经费。",
  "Ms Okafor's Moodle quizzes (weeks 3-9) made Business English far less intimidating!",
  "Zoë从São Paulo来，\r\n每周五用PPT和Kahoot复习。",
];

/** Fails unless a real encoder's ids and hidden states are those of Hugging Face's tokenizers and transformers. */
export function checkEncoder(folder: string, python: string): Promise<void> {
  return withCleanup(async (defer) => {
    const exact = await openEncoder(folder, { precision: "float32" });
    defer(exact.release);
    const rounded = await openEncoder(folder, { precision: "int8" });
    defer(rounded.release);
    const { tokenize, vocabulary } = exact.tokenizer;
    const ids = TEXTS.map((text) => [...tokenize(text).ids]);
    const longest = [...tokenize(TEXTS.join(" ").repeat(10)).ids].slice(0, exact.maxTokens);
    const inputs = [...ids, longest];

    const work = await temporaryFolder(defer);
    const sentences = inputs.map((inner) => [vocabulary.indexOf("[CLS]"), ...inner, vocabulary.indexOf("[SEP]")]);
    await writeFile(join(work, "given.json"), JSON.stringify({ texts: TEXTS, sentences }));
    const peer = join(import.meta.dirname, "../../peers/encoder.py");
    const theirIds: number[][] = JSON.parse((await promisify(execFile)(python, [peer, folder, work])).stdout);
    const differing = TEXTS.find((_, index) => String(ids[index]) !== String(theirIds[index]));
    if (differing) throw new Error(`Hugging Face gives other tokens for "${differing}".`);

    const rows = [];
    for (const [index, inner] of inputs.entries()) {
      const theirs = new Float32Array(new Uint8Array(await readFile(join(work, `${index}.float32`))).buffer);
      const ours = await exact.encode(inner);
      const gap = theirs.reduce((largest, value, at) => Math.max(largest, Math.abs(value - Number(ours[at]))), 0);
      const cosine = meanCosine(await rounded.encode(inner), theirs, exact);
      rows.push({ tokens: inner.length, gap, cosine });
    }
    console.table(
      rows.map(({ tokens, gap, cosine }) => ({
        tokens,
        "float32, largest gap": gap.toExponential(1),
        "int8, mean cosine": cosine.toFixed(4),
      })),
    );
    if (!rows.every(({ gap }) => gap <= LARGEST_GAP)) throw new Error(`A gap is over ${LARGEST_GAP}.`);
    if (!(mean(rows.map(({ cosine }) => cosine)) >= LEAST_INT8_COSINE)) {
      throw new Error(`The int8 states' mean cosine is under ${LEAST_INT8_COSINE}.`);
    }
  });
}

/** Over each layer of each token. */
function meanCosine(left: Float32Array, right: Float32Array, { width }: Encoder): number {
  const cosines = Array.from({ length: right.length / width }, (_, row) => {
    const a = left.subarray(row * width, (row + 1) * width);
    const b = right.subarray(row * width, (row + 1) * width);
    return a.reduce((sum, value, at) => sum + value * Number(b[at]), 0) / (Math.hypot(...a) * Math.hypot(...b));
  });
  return mean(cosines);
}
