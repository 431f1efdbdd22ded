import type { Device } from "@teachline/tensor/session";
import { fitTemperature } from "./calibration";
import type { Example } from "./learn";
import type { ClassifierModel } from "./model";
import { likeliest, predictOnce } from "./predictor";

const VOTE_WEIGHTS = [0, 0.5, 1, 1.5, 2, 3, 4, 6, 8, 12];
/** With fewer held-out rows than this to choose by, the votes get the weight that usually does best. */
const MIN_ROWS_TO_CHOOSE = 100;
const USUAL_VOTE_WEIGHT = 3;

/** Sets the votes' weight and the temperature that give the held-out rows the least log loss. */
export async function calibrate(
  model: ClassifierModel,
  held: readonly Example[],
  device?: Device,
  voteWeights = held.length < MIN_ROWS_TO_CHOOSE ? [USUAL_VOTE_WEIGHT] : VOTE_WEIGHTS,
): Promise<ClassifierModel> {
  const [texts, answers] = [held.map(({ words }) => words), held.map(({ target }) => likeliest(target))];
  const alone = await predictOnce({ ...model, voteWeight: 0 }, texts, device);
  const together = await predictOnce({ ...model, voteWeight: 1 }, texts, device);
  const fits = voteWeights.map((voteWeight) => {
    const blended = alone.map(({ logits }, row) =>
      logits.map((logit, at) => logit + voteWeight * ((together[row]?.logits[at] as number) - logit)),
    );
    return { voteWeight, ...fitTemperature(blended, answers) };
  });
  const { voteWeight, temperature } = fits.reduce((best, fit) => (fit.loss < best.loss ? fit : best));
  return { ...model, voteWeight, temperature };
}
