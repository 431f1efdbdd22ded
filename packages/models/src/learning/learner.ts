import type { Random } from "@teachline/stats/random";
import { gradients } from "@teachline/tensor/gradients";
import { add } from "@teachline/tensor/ops/arithmetic";
import { compile, type Device, type Sizes } from "@teachline/tensor/session";
import type { Shape } from "@teachline/tensor/shape";
import { input, type Tensor } from "@teachline/tensor/tensor";
import { moveTowards, type Slope, sumByRow, sumOfSquares } from "./adam";
import { countOf, type Dropout, dropoutMasks } from "./dropout";
import { lookUpRows, mapParameters, type Parameter, type Parameters } from "./parameters";

export type Batch = {
  feeds: Record<string, ArrayLike<number>>;
  sizes: Sizes;
  /** For each table, the row at each position; -1 for padding. */
  rows?: Record<string, ArrayLike<number>>;
};

export type Network<Example> = {
  /** Parameters that are embedding tables, with the shape of their look-ups. The graph gets only the rows looked up. */
  tables?: Record<string, Shape>;
  /** `loss` is a scalar, already averaged. `perturb` marks the one tensor that adversarial training may push. */
  build(
    parameters: Record<string, Tensor>,
    noise: { dropout: Dropout; perturb(x: Tensor): Tensor },
  ): { inputs: Record<string, Tensor>; loss: Tensor };
  lengthOf(example: Example): number;
  feed(examples: Example[], random: Random): Batch | Promise<Batch>;
};

export type Learner = {
  slopes(batch: Batch, values: Parameters, random: Random): Promise<{ loss: number; slopes: Record<string, Slope> }>;
  release(): Promise<void>;
};

/**
 * The graph from a batch to its gradients. With `adversarial` above 0 they are averaged with those at the worst nearby
 * input, x + ε g / rms(g) (the fast gradient method of Miyato, Dai and Goodfellow, 2017), which doubles the cost.
 */
export async function openLearner<Example>(
  network: Network<Example>,
  start: Parameters,
  { adversarial = 0, device, random }: { adversarial?: number; device?: Device; random: Random },
): Promise<Learner> {
  const tables = network.tables ?? {};
  const parameters = mapParameters(start, ({ shape }, name) =>
    input(tables[name] ? [...tables[name], shape[1] as number] : shape),
  );
  const masks = dropoutMasks(random);
  const moving = { ...parameters };
  const { inputs, loss } = network.build(parameters, {
    dropout: masks.dropout,
    perturb(x) {
      if (adversarial === 0) return x;
      moving.perturbation = input(x.shape);
      return add(x, moving.perturbation);
    },
  });
  const session = await compile<string, string>(
    { inputs: { ...inputs, ...moving, ...masks.inputs }, outputs: { loss, ...gradients(loss, moving) } },
    device,
  );

  return {
    async slopes({ feeds, sizes, rows = {} }, values, random) {
      const settings = mapParameters(values, (parameter, name) =>
        rows[name] ? lookUpRows(parameter, rows[name]) : parameter.values,
      );
      const given = { ...feeds, ...settings, ...masks.draw(sizes, random) };
      const run = async (perturbation: Float32Array): Promise<Record<string, Float32Array>> =>
        (await session.run({ ...given, perturbation }, sizes)) as Record<string, Float32Array>;
      const found = await run(new Float32Array(moving.perturbation ? countOf(moving.perturbation.shape, sizes) : 0));
      const push = found.perturbation;
      if (push) {
        const scale = adversarial / (Math.sqrt(sumOfSquares(push) / push.length) + 1e-20);
        for (let at = 0; at < push.length; at++) (push[at] as number) *= scale;
        const pushed = await run(push);
        for (const name in values) moveTowards(found[name] as Float32Array, pushed[name] as Float32Array, 0.5);
      }
      const slopeOf = (_: Parameter, name: string): Slope =>
        rows[name] ? sumByRow(found[name] as Float32Array, rows[name]) : { values: found[name] as Float32Array };
      return { loss: found.loss?.[0] as number, slopes: mapParameters(values, slopeOf) };
    },
    release: () => session.release(),
  };
}
