/** In the order in which a run passes through them. */
export const STAGES = [
  "reading",
  "severities",
  "filter",
  "graph",
  "testing-tracer",
  "features",
  "network",
  "testing-forecaster",
  "measuring",
] as const;
export type Stage = (typeof STAGES)[number];

/** The tracer's stages give a rating's mean negative log-likelihood, and the network's an RMSE in points. */
export type CurvePoint = { step: number; training: number | null; validation: number };

export type Progress = { stage: Stage; teachers?: number; point?: CurvePoint };

/** Work rejects with the signal's reason soon after it is aborted. */
export type Watching = { onProgress?(progress: Progress): void; signal?: AbortSignal };
