import assert from "node:assert/strict";
import { ENTITY_TYPES } from "@teachline/domain/entities";
import { openEncoder } from "@teachline/models/encoder/encoder";
import { writeTinyEncoder } from "@teachline/models/encoder/testing/tiny-encoder";
import { FULL_DESIGN } from "@teachline/models/entities/design";
import { writeTagger } from "@teachline/models/entities/tagger-model";
import { freshTagger, randomEmbeddings } from "@teachline/models/entities/training/fresh-tagger";
import { tinyClassifier } from "@teachline/models/indicators/testing/tiny-classifier";
import { DEVICE_TOLERANCE_POINTS } from "@teachline/models/placement/place-scorer";
import { type Defer, withCleanup } from "@teachline/server/cleanup";
import { requireDevice } from "@teachline/tensor/device";
import { profile } from "@teachline/tensor/profile";
import type { Device } from "@teachline/tensor/session";
import { temporaryFolder } from "../harness/installation";
import { randomRows } from "../harness/random-data";
import { figure } from "../harness/timing";
import { type Run, relativeGap } from "./compare-outputs";
import { placementOf } from "./placement";
import { pointsApart } from "./points-apart";
import { sampleModel, sampleTeachers, sampleTexts, shipped, someNetwork } from "./samples";
import { forecasterTraining, forecasting, scoring, tracerTraining } from "./scoring-workloads";
import { classifierTraining, encoding, reading, taggerTraining } from "./text-workloads";
import type { Workload } from "./workload";

/** Of each output's largest value. Rounding in float32 stays well under it, and a wrong kernel does not. */
const TOLERANCE = 1e-4;
/** What is left to the CPU is mostly arithmetic on shapes, and the loops around steps that run on the device. */
const LEAST_SHARE = 0.75;

/** Fails unless every model gives the CPU's outputs on the device, and the profiler saw it run there. */
export function checkDevice(device: Device): Promise<void> {
  return withCleanup(async (defer) => {
    await requireDevice(device);
    const failures: string[] = [];
    for (const workload of await workloads(defer)) {
      const [expected, found] = [await observe(workload, "cpu"), await observe(workload, device)];
      const { gap, output } = relativeGap(expected.runs, found.runs);
      const { share, elsewhere } = placementOf(found.nodes, device);
      const placed = `${Math.floor(100 * share)}% of nodes on ${device}`;
      console.log(
        `${workload.name.padEnd(22)} gap ${gap.toExponential(1)}, ${placed}; on the CPU: ${elsewhere || "none"}`,
      );
      if (gap > TOLERANCE) failures.push(`${workload.name}: ${output} is off by ${figure(gap)}, over ${TOLERANCE}.`);
      if (share < LEAST_SHARE) failures.push(`${workload.name}: only ${placed}, under ${100 * LEAST_SHARE}%.`);
    }
    const points = await pointsApart(device);
    console.log(`Stored levels, deviations and forecasts differ by at most ${figure(points)} points.`);
    if (points > DEVICE_TOLERANCE_POINTS) failures.push(`Scores differ by over ${DEVICE_TOLERANCE_POINTS} points.`);
    assert(failures.length === 0, failures.join("\n"));
  });
}

async function observe({ run }: Workload, device: Device) {
  const runs: Run[] = [];
  const nodes = await profile(
    () => run(device, 1, () => {}),
    (outputs) => runs.push(structuredClone(outputs)),
  );
  return { runs, nodes };
}

/** Each batch has members of different lengths, so that padding is tried. The `full` forms read a tiny random encoder. */
async function workloads(defer: Defer): Promise<Workload[]> {
  const { tagged, labelled } = await sampleTexts(3);
  // The runtime chooses other kernels for a long pack than for a short one. The last two sentences share a pack.
  const lengths = ["教师", "教师在课上用雨课堂，".repeat(26), "教师", "雨课堂"].map((text) => ({ text }));
  const tiny = { folder: await temporaryFolder(defer), precision: "float32" as const };
  await writeTinyEncoder(tiny.folder, randomEmbeddings([...tagged, ...labelled, ...lengths], 1, 1).vocabulary);
  const encoder = await openEncoder(tiny.folder, tiny);
  defer(encoder.release);
  const [tagger, classifier] = [await shipped("entities", "small"), await shipped("indicators", "small")];
  return [
    scoring("tracer", { ...(await sampleModel()), forecaster: null }, sampleTeachers(3)),
    forecasting(await someNetwork(), randomRows(100)),
    encoding(tiny, lengths),
    reading("entities", tagger, tagged),
    reading("entities", writeTagger(freshTagger(FULL_DESIGN, [...ENTITY_TYPES], encoder, 1)), tagged, tiny),
    reading("indicators", classifier, labelled),
    reading("indicators", await tinyClassifier({ encoder }), labelled, tiny),
    tracerTraining({ keywords: 8, batches: 1, batch: 4, answers: 6 }),
    forecasterTraining(randomRows(64)),
    taggerTraining(tagger, tagged),
    classifierTraining(classifier, labelled),
  ];
}
