export type BertSizes = {
  width: number;
  innerWidth: number;
  depth: number;
  headCount: number;
  positionCount: number;
  segmentCount: number;
  vocabularySize: number;
  epsilon: number;
};

export const WORD_EMBEDDINGS = "embeddings.word_embeddings.weight";

/** The shape of each of a BERT's weights, by the name that transformers' BertModel gives it. */
export function bertShapes(sizes: BertSizes): Record<string, number[]> {
  const { width, innerWidth } = sizes;
  const shapes: Record<string, number[]> = {
    [WORD_EMBEDDINGS]: [sizes.vocabularySize, width],
    "embeddings.position_embeddings.weight": [sizes.positionCount, width],
    "embeddings.token_type_embeddings.weight": [sizes.segmentCount, width],
  };
  const withBias = (name: string, ...shape: number[]): void => {
    shapes[`${name}.weight`] = shape;
    shapes[`${name}.bias`] = shape.slice(0, 1);
  };
  withBias("embeddings.LayerNorm", width);
  for (let index = 0; index < sizes.depth; index++) {
    const layer = `encoder.layer.${index}`;
    for (const part of ["self.query", "self.key", "self.value", "output.dense"]) {
      withBias(`${layer}.attention.${part}`, width, width);
    }
    withBias(`${layer}.attention.output.LayerNorm`, width);
    withBias(`${layer}.intermediate.dense`, innerWidth, width);
    withBias(`${layer}.output.dense`, width, innerWidth);
    withBias(`${layer}.output.LayerNorm`, width);
  }
  return shapes;
}

/** Checkpoints with a task's head prefix the encoder's names, and Google's own keep TensorFlow's gamma and beta. */
export function plainName(storedName: string): string {
  return storedName
    .replace(/^bert\./, "")
    .replace(/\.gamma$/, ".weight")
    .replace(/\.beta$/, ".bias");
}
