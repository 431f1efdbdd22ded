import type { Tensor } from "@teachline/tensor/tensor";
import type { TracerParameters } from "../parameters";
import type { Tracer } from "../tracer";

/** Numbers that training turns. Each has a normal prior, which keeps it near `centre` while there is little data. */
export type Knob = {
  centre: number[];
  priorSd: number;
  /** About how far one step may move each number. */
  rate: number;
  /** Where to begin, if somewhere better than `centre` is known. */
  start?: number[];
  shape?: number[];
};

/** Some knobs, and the parameters that follow from them. `fixed` holds the tracer's present values. */
export type Tuning = {
  knobs: Record<string, Knob>;
  parameters(knob: (name: string) => Tensor, fixed: TracerParameters): Partial<TracerParameters>;
};

export function zeros(count: number): number[] {
  return new Array(count).fill(0);
}

export function layerTuning({ graph }: Tracer, rate: number): Tuning {
  const layers = Object.entries(graph.layers);
  return {
    knobs: Object.fromEntries(
      layers.map(([name, { shape, values }]): [string, Knob] => {
        const priorSd = name === "keywordOutput" ? 0.1 : 1;
        return [name, { centre: zeros(values.length), start: values, shape, priorSd, rate }];
      }),
    ),
    parameters: (knob) => Object.fromEntries(layers.map(([name]) => [name, knob(name)])),
  };
}

export function together(first: Tuning, second: Tuning): Tuning {
  return {
    knobs: { ...first.knobs, ...second.knobs },
    parameters: (knob, fixed) => ({ ...first.parameters(knob, fixed), ...second.parameters(knob, fixed) }),
  };
}
