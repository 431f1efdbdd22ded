import type { Day } from "@teachline/domain/calendar";
import type { Evidence } from "@teachline/domain/evidence";
import type { Device } from "@teachline/domain/inference-protocol";
import type { Random } from "@teachline/stats/random";
import { createTracing } from "../scoring/tracing";
import type { Tracer } from "../tracer/tracer";
import type { Watching } from "../training/progress";
import { buildExamples, type Example } from "./examples";
import { isObserved } from "./history";

/** More than this adds little to so small a network, and a sample of it keeps the memory bounded. */
const MAX_TEACHERS = 2000;
const TEACHERS_AT_ONCE = 32;

/** `teacher` is their position among all who were read. */
export type TeacherExamples = { teacher: number; examples: Example[] };

export type ExampleSource = Watching & {
  teachers: Iterable<Evidence[]> | AsyncIterable<Evidence[]>;
  termStartMonths: number[];
  /** Evidence dated later is left out. */
  today: Day;
  device?: Device;
};

/** The examples of each observed teacher, or of a uniform sample of them (Vitter's algorithm R). */
export async function collectExamples(
  tracer: Tracer,
  source: ExampleSource,
  random: Random,
): Promise<TeacherExamples[]> {
  const tracing = await createTracing(tracer, source.device ?? "cpu");
  const sample: TeacherExamples[] = [];
  const waiting: { place: number; teacher: number; evidence: Evidence[] }[] = [];
  let [read, seen] = [0, 0];

  async function traceWaiting(): Promise<void> {
    const batch = waiting.splice(0);
    const teachers = batch.map(({ evidence }) => evidence);
    const examples = await buildExamples(tracer, tracing, teachers, source.termStartMonths);
    for (const [index, { place, teacher }] of batch.entries()) {
      sample[place] = { teacher, examples: examples[index] as Example[] };
    }
  }

  try {
    for await (const all of source.teachers) {
      source.signal?.throwIfAborted();
      const teacher = read++;
      if (read % 250 === 0) source.onProgress?.({ stage: "features", teachers: read });
      const evidence = all.filter(({ day }) => day <= source.today);
      if (!evidence.some((row) => isObserved(row.source))) continue;
      const place = seen < MAX_TEACHERS ? seen : random.integer(seen + 1);
      seen++;
      if (place < MAX_TEACHERS && waiting.push({ place, teacher, evidence }) === TEACHERS_AT_ONCE) await traceWaiting();
    }
    await traceWaiting();
  } finally {
    await tracing.release();
  }
  return sample;
}
