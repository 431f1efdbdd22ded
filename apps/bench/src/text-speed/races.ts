import { join } from "node:path";
import { APP_ROOT } from "@teachline/server/runtime/paths";
import { STOP_WORDS } from "@teachline/text/stop-words";
import { type Language, readUner } from "../entities/data-sets";
import { readTnews } from "../indicators/public-sets";
import { printRates, type Race } from "./race";

/** About 4,000 tokens each, which is all that a BERT on a CPU has time for. */
const ENCODED_SENTENCES = { zh: 100, en: 150 };
const ENCODED_TITLES = 150;
const SINGLY = 500;

/** Universal NER's training sentences. The goals are 3 times the pipeline for `full`, and 30 times for `small`. */
export async function raceEntities(race: Race, folder: string, language: Language): Promise<void> {
  const all = (await readUner(folder, language, "train")).map(({ text }) => text);
  const [warmUp, texts] = [all.slice(0, 300), all.slice(300, 4000)];
  const sample = { texts: texts.slice(0, ENCODED_SENTENCES[language]), warmUp: warmUp.slice(0, 5) };
  const ours = [
    await race.ours("entities", "small", texts, warmUp),
    await race.ours("entities", "small", texts.slice(0, SINGLY), warmUp, 1),
    await race.ours("entities", "full", sample.texts, sample.warmUp),
  ];
  printRates("characters", ours, { pipeline: await race.peer("tagging.py", sample) });
}

/** TNEWS titles. The goals for `small` are twice the same network in PyTorch, and 50 times BERT-base. */
export async function raceIndicators(race: Race, folder: string): Promise<void> {
  const all = (await readTnews(folder, "train")).map(({ text }) => text);
  const [warmUp, texts] = [all.slice(0, 2000), all.slice(2000, 17_000)];
  const sample = { texts: texts.slice(0, ENCODED_TITLES), warmUp: warmUp.slice(0, 5) };
  const ours = [
    await race.ours("indicators", "small", texts, warmUp),
    await race.ours("indicators", "small", texts.slice(0, SINGLY), warmUp.slice(0, 200), 1),
    await race.ours("indicators", "full", sample.texts, sample.warmUp),
  ];
  const weights = join(APP_ROOT, "weights/indicators-small.safetensors");
  const textCnn = await race.peer("classifying.py", { texts, warmUp, weights, stopWords: [...STOP_WORDS] });
  printRates("texts", ours, {
    TextCNN: textCnn.slice(0, 1),
    "its network": textCnn.slice(1),
    BERT: await race.peer("classifying_bert.py", sample),
  });
}
