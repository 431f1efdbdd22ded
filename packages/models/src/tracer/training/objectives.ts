import { RATING_SOURCES } from "@teachline/domain/evidence";
import { add, div, log, mul, square, sub } from "@teachline/tensor/ops/arithmetic";
import { gather } from "@teachline/tensor/ops/indexing";
import { reshape } from "@teachline/tensor/ops/layout";
import { min } from "@teachline/tensor/ops/logic";
import { sum } from "@teachline/tensor/ops/reductions";
import { input, type Tensor } from "@teachline/tensor/tensor";
import type { Plan } from "../../scoring/plan-batch";
import { OBSERVED_SOURCES, ratingVariance } from "../raters";
import { type Target, targetsOf } from "../targets";
import type { Tracer } from "../tracer";
import { tracerGraph } from "../tracer-graph";
import type { Objective } from "./descend";

/** Each rating is predicted from all before it. The product of those predictions is the history's exact likelihood. */
export function nextRatings(tracer: Tracer): Objective {
  return {
    build(parameters) {
      const { inputs, surprise, surpriseVariance } = tracerGraph(tracer, parameters);
      const losses = reshape(normalLoss(surprise, surpriseVariance), inputs.count.shape);
      return { inputs, loss: sum(mul(losses, min(inputs.count, 1))) };
    },
    feed: (plan) => ({ count: ratingsIn(plan) }),
  };
}

/** Each observed rating is predicted from the level, correction included, that was shown on the day before. */
export function laterObservations(tracer: Tracer): Objective {
  const targets = targetsOf(tracer).all;
  return {
    build(parameters) {
      const { inputs, outputs } = tracerGraph(tracer, parameters);
      const { shape } = inputs.value;
      const questions = {
        askedAt: input(shape, "int32"),
        asked: input(shape),
        answer: input(shape),
        noise: input(shape),
      };
      const before = (x: Tensor): Tensor => gather(reshape(x, [-1]), questions.askedAt);
      const variance = add(before(outputs.variance), questions.noise);
      const losses = normalLoss(sub(questions.answer, before(outputs.level)), variance);
      return { inputs: { ...inputs, ...questions }, loss: sum(mul(losses, questions.asked)) };
    },
    feed({ sizes: { steps, batch }, feeds }) {
      const size = steps * batch;
      const askedAt = new Int32Array(size);
      const [asked, answer, noise] = [new Float32Array(size), new Float32Array(size), new Float32Array(size).fill(1)];
      const at = (name: keyof Plan["feeds"], index: number): number => feeds[name][index] as number;
      for (let teacher = 0; teacher < batch; teacher++) {
        let [sitting, known] = [teacher, -1];
        for (let step = teacher; step < size && at("count", step) > 0; step += batch) {
          if (step > at("sittingEnd", sitting)) {
            if (at("clock", step) > at("clock", step - batch)) known = sitting;
            sitting += batch;
          }
          const source = RATING_SOURCES[at("source", step)] ?? "self";
          if (known < 0 || !OBSERVED_SOURCES.includes(source)) continue;
          const target = targets[at("target", step)] as Target;
          const years = at("growthClock", step) - at("growthClock", at("sittingEnd", known));
          askedAt[step] = known * targets.length + target.index;
          asked[step] = 1;
          answer[step] =
            at("value", step) - tracer.growth.pointsPerYear * years - tracer.use.lift * at("targetUse", step);
          noise[step] = ratingVariance(tracer, { source, rater: "" }, target, at("count", step));
        }
      }
      return { feeds: { askedAt, asked, answer, noise }, count: asked.reduce((count, one) => count + one, 0) };
    },
  };
}

export function ratingsIn({ feeds }: Plan): number {
  let count = 0;
  for (const ratings of feeds.count) if (ratings > 0) count++;
  return count;
}

function normalLoss(error: Tensor, variance: Tensor): Tensor {
  return mul(0.5, add(div(square(error), variance), log(mul(2 * Math.PI, variance))));
}
