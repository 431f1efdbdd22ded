import { mean } from "simple-statistics";

type Labels = ArrayLike<number>;

/** The chance that a positive row scores above a negative one, ties counting half. Null without both kinds. */
export function areaUnderCurve(scores: ArrayLike<number>, labels: Labels): number | null {
  const order = Array.from(scores, (_, row) => row).sort((a, b) => (scores[a] as number) - (scores[b] as number));
  let [positives, negatives, wins] = [0, 0, 0];
  for (let start = 0, end = 0; start < order.length; start = end) {
    let tiedPositives = 0;
    do tiedPositives += labels[order[end] as number] as number;
    while (++end < order.length && scores[order[end] as number] === scores[order[start] as number]);
    const tiedNegatives = end - start - tiedPositives;
    wins += tiedPositives * (negatives + tiedNegatives / 2);
    positives += tiedPositives;
    negatives += tiedNegatives;
  }
  return positives > 0 && negatives > 0 ? wins / (positives * negatives) : null;
}

export type ClassScores = { precision: number; recall: number; f1: number };

export function classScores<Label>(predicted: Label[], actual: Label[], label: Label): ClassScores {
  const hits = predicted.filter((one, row) => one === label && actual[row] === label).length;
  const [said, present] = [predicted, actual].map((all) => all.filter((one) => one === label).length) as [
    number,
    number,
  ];
  return { precision: hits / (said || 1), recall: hits / (present || 1), f1: (2 * hits) / (said + present || 1) };
}

export function accuracy<Label>(predicted: Label[], actual: Label[]): number {
  return mean(predicted.map((one, row) => Number(one === actual[row])));
}

export function rootMeanSquaredError(predicted: number[], actual: ArrayLike<number>): number {
  return Math.sqrt(mean(predicted.map((one, row) => (one - (actual[row] as number)) ** 2)));
}
