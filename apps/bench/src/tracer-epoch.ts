import assert from "node:assert/strict";
import { descend } from "@teachline/models/tracer/training/descend";
import { askPeer } from "./harness/ask-peer";
import { randomAnswers } from "./harness/random-data";
import { cpuSeconds } from "./harness/text-models";

const SIZES = { keywords: 100, batches: 16, batch: 32, answers: 64 };

type Mark = { loss: number; seconds: number };

/** A warm epoch of the filter and graph layers on one thread, beside the same model in PyTorch, whose loss must agree. */
export async function benchTracerEpoch(python: string): Promise<void> {
  const { tracer, descent, given } = randomAnswers(SIZES);
  const marks: Mark[] = [];
  await descend(tracer, {
    ...descent,
    steps: 2 * SIZES.batches,
    checks: 2,
    patience: 2,
    onPoint: ({ validation }) => marks.push({ loss: validation, seconds: cpuSeconds() }),
  });
  const [start, warm, end] = marks as [Mark, Mark, Mark];
  const [peer] = await askPeer<Mark>(python, "tracer_epoch.py", given);
  console.table({ Teachline: { loss: start.loss, seconds: end.seconds - warm.seconds }, PyTorch: peer });
  assert(Math.abs(peer.loss - start.loss) < 1e-4, "The two models are not the same.");
}
