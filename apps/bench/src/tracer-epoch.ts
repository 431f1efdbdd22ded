import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { exerciseTracer, exerciseTuning } from "@teachline/models/tracer/exercises/exercise-tracer";
import { asSittings, byLearner } from "@teachline/models/tracer/exercises/learners";
import { nextAnswers } from "@teachline/models/tracer/exercises/next-answers";
import { targetsOf } from "@teachline/models/tracer/targets";
import { descend } from "@teachline/models/tracer/training/descend";
import { layerTuning, together } from "@teachline/models/tracer/training/knobs";
import { cutIntoPieces } from "@teachline/models/tracer/training/pieces";
import { withCleanup } from "@teachline/server/cleanup";
import { seededRandom } from "@teachline/stats/random";
import { temporaryFolder } from "./harness/installation";

const [KEYWORDS, BATCHES, BATCH, ANSWERS] = [100, 16, 32, 64];

/** One epoch of the filter and graph layers on one thread, beside the same model in PyTorch, whose loss must agree. */
export function benchTracerEpoch(python: string): Promise<void> {
  return withCleanup(async (defer) => {
    const random = seededRandom(1);
    const learners = byLearner(
      Array.from({ length: BATCHES * BATCH * ANSWERS }, (_, row) => ({
        learner: `${Math.floor(row / ANSWERS)}`,
        keyword: `${random.integer(KEYWORDS)}`,
        score: random.integer(2),
      })),
    );
    const tracer = exerciseTracer(learners, true, random);
    tracer.graph.layers.output.values.fill(0.2);
    const histories = learners.map((learner) => asSittings(tracer, learner));
    const training = histories.flatMap((history) => cutIntoPieces(tracer, history));
    const marks: { loss: number; seconds: number }[] = [];
    await descend(tracer, {
      tuning: together(exerciseTuning(tracer), layerTuning(tracer, 0.02)),
      objective: nextAnswers(tracer, true),
      training,
      validation: training.slice(0, BATCH),
      steps: BATCHES,
      checks: 1,
      patience: 1,
      random,
      onPoint({ validation }) {
        const { user, system } = process.cpuUsage();
        marks.push({ loss: validation, seconds: (user + system) / 1e6 });
      },
    });
    const [start, end] = marks as [(typeof marks)[0], (typeof marks)[0]];

    const { adjacency, correlations } = targetsOf(tracer);
    const plain = (rows: Float64Array[]): number[][] => rows.map((row) => [...row]);
    const file = join(await temporaryFolder(defer), "answers.json");
    const given = {
      tracer,
      batch: BATCH,
      adjacency: plain(adjacency),
      correlations: correlations.map(plain),
      keywords: histories.map((history) => history.map(({ rows }) => rows[0]?.target.index)),
      scores: learners.map(({ answers }) => answers.map(({ score }) => score)),
    };
    await writeFile(file, JSON.stringify(given));
    const { stdout } = await promisify(execFile)(python, [join(import.meta.dirname, "../peers/tracer_epoch.py"), file]);
    const peer: typeof start = JSON.parse(stdout);
    console.table({ Teachline: { loss: start.loss, seconds: end.seconds - start.seconds }, PyTorch: peer });
    assert(Math.abs(peer.loss - start.loss) < 1e-4, "The two models are not the same.");
  });
}
