import { preprocess, preprocessedWidth, rowCount } from "@teachline/stats/preprocessing";
import { sigmoid } from "@teachline/tensor/ops/activations";
import { add, mul } from "@teachline/tensor/ops/arithmetic";
import { compile, type Device } from "@teachline/tensor/session";
import { constant, input } from "@teachline/tensor/tensor";
import { forward, mapNamed, type Network, parameterShapes, type Rows } from "./network";

export type Predictor = {
  /** One prediction for each row. */
  predict(rows: Rows): Promise<Float32Array>;
  release(): Promise<void>;
};

export async function createPredictor(network: Network, device: Device): Promise<Predictor> {
  const features = input(["rows", preprocessedWidth(network.preprocessing)]);
  const parameters = mapNamed(parameterShapes(network.layerSizes), (shape, name) =>
    constant(network.parameters[name] ?? [], shape),
  );
  const score = add(mul(forward(parameters, features), network.target.scale), network.target.offset);
  const predictions = network.task === "classification" ? sigmoid(score) : score;
  const session = await compile({ inputs: { features }, outputs: { predictions } }, device);
  // Taken out while in use, so that predictions may overlap.
  const spares: Float32Array[] = [];
  return {
    async predict(rows) {
      const prepared = preprocess(network.preprocessing, rows, spares.pop());
      if (prepared.features.length === 0) return new Float32Array();
      const result = await session.run({ features: prepared.features }, { rows: rowCount(prepared) });
      spares.push(new Float32Array(prepared.features.buffer));
      return result.predictions as Float32Array;
    },
    release: session.release,
  };
}
