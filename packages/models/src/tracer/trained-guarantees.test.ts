import { addDays, dayNumber } from "@teachline/domain/calendar";
import { seededRandom } from "@teachline/stats/random";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { readDimensions } from "../read-scores";
import { Projection } from "../scoring/projection";
import { createScorer } from "../scoring/scorer";
import { denseReference } from "../testing/dense-reference";
import {
  histories,
  KEYWORD_IDS,
  largestGap,
  lastReading,
  MODEL,
  START,
  shownNumbers,
  sitting,
} from "../testing/histories";
import { initialLayers } from "./initial-layers";
import { targetsOf } from "./targets";
import { MAX_USE_CORRECTION } from "./train-tracer";

// Everything that training sets, with weights far wilder than it would give.
const random = seededRandom(5);
const model = structuredClone(MODEL);
const layers = initialLayers(random, { embedding: 8 });
for (const layer of Object.values(layers)) layer.values = layer.values.map(() => random.normal(0, 1));
Object.assign(model.tracer.graph, { layers, maxUseCorrection: MAX_USE_CORRECTION });
Object.assign(model.tracer, {
  lessons: { sharedSd: [9, 2, 5], ownSd: [3, 8, 1] },
  severities: { 观察员1: 6 },
  raterDoubts: { 观察员1: 0.3 },
});
model.tracer.sources.self.biasMean = 7;
for (const keyword of model.tracer.keywords) {
  Object.assign(keyword, { offset: random.normal(0, 9), spreadScale: 0.5 + random.uniform(), noiseScale: 1.2 });
}
const scorer = await createScorer(model, "cpu");
afterAll(() => scorer.release());
const score = async (evidence, checkpoint = null) => (await scorer.score([{ checkpoint, evidence }]))[0];
const shown = async (evidence) => shownNumbers(model, (await score(evidence)).points);

test("with all that training adds, the filter matches a dense Gaussian reference within 0.01", async () => {
  const tracer = { ...model.tracer, graph: { ...model.tracer.graph, maxCorrection: 0 } };
  const filter = await createScorer({ ...model, tracer }, "cpu");
  await fc.assert(
    fc.asyncProperty(histories({ raters: 3, maxSittings: 12 }), async (history) => {
      const evidence = [...history, ...sitting(1500, "observation", "观察员1", ["tool-use"], 60)];
      const day = addDays(START, 1500);
      const now = new Projection(tracer, await lastReading(filter, evidence), dayNumber(day));
      const reference = denseReference(evidence, day, tracer);
      for (const target of targetsOf(tracer).dimensions) {
        const { level, sd } = reference(target.id);
        expect(largestGap([now.level(target), Math.sqrt(now.variance(target))], [level, sd])).toBeLessThan(0.01);
      }
    }),
    { seed: 8, numRuns: 12 },
  );
  await filter.release();
});

test("whatever the graph layers have learned, logs move no dimension by 5 points", async () => {
  let largest = 0;
  await fc.assert(
    fc.asyncProperty(histories({ maxSittings: 8 }), async (history) => {
      const ratings = [
        ...history.filter(({ source }) => source !== "log"),
        ...sitting(0, "observation", "Li", KEYWORD_IDS, 50),
        ...sitting(1500, "self", "", [KEYWORD_IDS[0]], 50),
      ];
      const flood = Array.from({ length: 40 }, (_, day) => sitting(1461 + day, "log", "", KEYWORD_IDS, 10_000)).flat();
      const levels = async (evidence) =>
        Object.values(readDimensions(model, await lastReading(scorer, evidence), addDays(START, 1500))).map(
          ({ level }) => level,
        );
      largest = Math.max(largest, largestGap(await levels(ratings), await levels([...ratings, ...flood])));
    }),
    { seed: 6, numRuns: 10 },
  );
  expect(largest).toBeLessThan(5);
  expect(largest).toBeGreaterThan(3);
});

test("neither mentions, nor the order of arrival, nor a checkpoint changes a trained tracer's scores", async () => {
  await fc.assert(
    fc.asyncProperty(histories({ maxSittings: 10 }), async (history) => {
      const talk = [...history, ...sitting(3, "interview", "Li", KEYWORD_IDS.slice(0, 3), 75)];
      const silent = talk.map((row) => ({ ...row, mention: null }));
      expect(await shown(talk.map((row) => ({ ...row, mention: 1 })).reverse())).toEqual(await shown(silent));

      const { points, checkpoint } = await score(silent);
      const resumed = await score(
        silent.filter(({ day }) => !checkpoint || day >= checkpoint.day),
        checkpoint,
      );
      const last = (all) => shownNumbers(model, all.slice(-1));
      expect(largestGap(last(resumed.points), last(points))).toBeLessThan(0.01);
    }),
    { seed: 7, numRuns: 10 },
  );
});

test("two observers of one lesson say less than two observers of two", async () => {
  const width = async (days) => {
    const evidence = [
      ...sitting(days, "observation", "A", ["tool-use"], 50),
      ...sitting(1, "observation", "B", ["tool-use"], 50),
    ];
    const { low, high } = readDimensions(model, await lastReading(scorer, evidence), addDays(START, 1))["tool-use"];
    return high - low;
  };
  expect(await width(1)).toBeGreaterThan((await width(0)) + 1);
});
