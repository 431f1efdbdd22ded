/** The softmax of logits / temperature. */
export function probabilities(logits: readonly number[], temperature: number): number[] {
  const top = Math.max(...logits);
  const odds = logits.map((logit) => Math.exp((logit - top) / temperature));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}

const TEMPERATURES = Array.from({ length: 81 }, (_, step) => 2 ** ((step - 40) / 20));

/**
 * Temperature scaling (Guo et al., 2017): the divisor, from 1/4 to 4, that gives held-out answers the least log loss.
 * Each answer is doubted by one part in the number of rows, so that a few rows, all right, cannot claim certainty.
 */
export function fitTemperature(logits: readonly number[][], answers: readonly number[]): number {
  if (logits.length === 0) return 1;
  const doubt = 1 / (logits.length + 2);
  const losses = TEMPERATURES.map((temperature) =>
    logits.reduce((loss, row, at) => {
      const logs = probabilities(row, temperature).map((share) => Math.log(share + 1e-12));
      const meanLog = logs.reduce((sum, value) => sum + value, 0) / logs.length;
      return loss - (1 - doubt) * (logs[answers[at] as number] as number) - doubt * meanLog;
    }, 0),
  );
  return TEMPERATURES[losses.indexOf(Math.min(...losses))] as number;
}

const BINS = 10;

/** Expected calibration error: the mean gap between confidence and accuracy, over ten equal bins of confidence. */
export function calibrationError(answers: readonly { confidence: number; isRight: boolean }[]): number {
  const gaps = new Array<number>(BINS).fill(0);
  for (const { confidence, isRight } of answers) {
    (gaps[Math.min(BINS - 1, Math.floor(confidence * BINS))] as number) += confidence - Number(isRight);
  }
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / (answers.length || 1);
}
