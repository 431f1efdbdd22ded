import { mentionSettings } from "./mentions";
import type { Tracer } from "./tracer";

/** The features of a node that differ between teachers, each from 0 to 1. */
export type OwnFeatures = { use: number; mention: number };

/** The paper's equation 7 for the features x = (text vector of length 1, scaled use, scaled mention). */
export function ownEdgeWeight(tracer: Tracer, textCosine: number, from: OwnFeatures, to: OwnFeatures): number {
  const product = (a: OwnFeatures, b: OwnFeatures): number =>
    tracer.use.edgeScale ** 2 * a.use * b.use + mentionSettings(tracer).edgeScale ** 2 * a.mention * b.mention;
  return (textCosine + product(from, to)) / Math.sqrt((1 + product(from, from)) * (1 + product(to, to)));
}
