/** The softmax of logits / temperature. */
export function probabilities(logits: readonly number[], temperature: number): number[] {
  const top = Math.max(...logits);
  const odds = logits.map((logit) => Math.exp((logit - top) / temperature));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}

/**
 * Temperature scaling (Guo et al., 2017): the divisor, from 1/16 to 16, that gives held-out answers the least log loss.
 * Each answer is doubted by one part in the number of rows, so that a few rows, all right, cannot claim certainty.
 */
export function fitTemperature(
  logits: readonly number[][],
  answers: readonly number[],
): { temperature: number; loss: number } {
  const doubt = 1 / (logits.length + 2);
  const lossAt = (temperature: number): number =>
    logits.reduce((loss, row, at) => {
      const [top, answer] = [Math.max(...row), row[answers[at] as number] as number];
      const meanLogit = row.reduce((sum, logit) => sum + logit, 0) / row.length;
      const odds = row.reduce((sum, logit) => sum + Math.exp((logit - top) / temperature), 0);
      return loss + Math.log(odds) + (top - (1 - doubt) * answer - doubt * meanLogit) / temperature;
    }, 0);
  // The loss has one minimum, so ever shorter steps find it.
  let best = { temperature: 1, loss: lossAt(1) };
  for (let factor = 4; factor > 1.01; factor = Math.sqrt(factor)) {
    for (const temperature of [best.temperature * factor, best.temperature / factor]) {
      const loss = lossAt(temperature);
      if (loss < best.loss) best = { temperature, loss };
    }
  }
  return best;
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
