import { hash } from "node:crypto";
import type { Day } from "@teachline/domain/calendar";
import { DEFAULT_LOG_RULES, type LogRule } from "@teachline/domain/log-rules";
import type { Forecaster } from "./forecaster/forecaster";
import { defaultTracer } from "./tracer/default-tracer";
import type { Tracer } from "./tracer/tracer";

/** One version of everything that turns evidence into scores, as plain JSON. */
export type Model = {
  /** Raised when the meaning of a stored field changes, so that a later release can tell old models apart. */
  format: 1;
  tracer: Tracer;
  /** Null until a forecaster has won its backtest. */
  forecaster: Forecaster | null;
  logRules: LogRule[];
  /** Set while the rules are the institution's own. Otherwise they follow the defaults of each release. */
  ownLogRules?: true;
  /** The last day whose ratings the tracer learned from. Absent while it has the published defaults. */
  tracerLearnedThrough?: Day;
};

/** The model that works on the first day, with nothing learned from anybody. */
export function defaultModel(): Model {
  return { format: 1, tracer: defaultTracer(), forecaster: null, logRules: structuredClone(DEFAULT_LOG_RULES) };
}

/** The last day that any part learned from. Only a later term can test the model. */
export function learnedThrough({ tracerLearnedThrough, forecaster }: Model): Day | undefined {
  return [tracerLearnedThrough, forecaster?.learnedThrough].filter(Boolean).sort().at(-1);
}

/** The SHA-256 of a model's stored text, in hex. */
export function hashModel(json: string): string {
  return hash("sha256", json);
}
