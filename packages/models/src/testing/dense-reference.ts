import { dayNumber } from "@teachline/domain/calendar";
import { KEYWORD_IDS, MODEL, START } from "./histories";

const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);

const edge = (a, b) =>
  a === b ? 1 : (MODEL.tracer.edges.find((e) => [e.from, e.to].every((end) => end === a || end === b))?.weight ?? 0);
const links = KEYWORD_IDS.map((a) => KEYWORD_IDS.map((b) => edge(a, b)));
const covarianceOf = (tracer, { general, dimension, graph, own }) =>
  tracer.keywords.map((a, i) =>
    tracer.keywords.map((b, j) => {
      const cosine = dot(links[i], links[j]) / Math.sqrt(dot(links[i], links[i]) * dot(links[j], links[j]));
      const parts =
        general ** 2 + (a.dimension === b.dimension) * dimension ** 2 + cosine * graph ** 2 + (i === j) * own ** 2;
      return parts * (a.spreadScale ?? 1) * (b.spreadScale ?? 1);
    }),
  );
const DIMENSIONS = [...new Set(MODEL.tracer.keywords.map(({ dimension }) => dimension))];
const isObserved = ({ source }) => source !== "self" && source !== "feedback";

/** The posterior by conditioning on all ratings at once, in float64, from the model's description alone. */
export function denseReference(evidence, day, tracer = MODEL.tracer) {
  const [prior, drift] = [covarianceOf(tracer, tracer.prior.spread), covarianceOf(tracer, tracer.drift.spread)];
  const ofRater = (known, row) => (isObserved(row) ? known?.[row.rater] : undefined);
  const ratings = evidence.filter(({ source }) => source !== "log");
  const days = [...new Set([...ratings.map((row) => row.day), day])].sort();
  const horizon = tracer.drift.horizonYears;
  const clockOn = (until) =>
    days.slice(1, days.indexOf(until) + 1).reduce((clock, to, from) => {
      const years = (dayNumber(to) - dayNumber(days[from])) / 365.25;
      return clock + horizon * (1 - Math.exp(-years / horizon));
    }, 0);
  const ratedDays = [...new Set(ratings.map((row) => dayNumber(row.day)))].sort((a, b) => a - b);
  const priorMeanOn = (until) =>
    ratedDays.slice(1).reduce((mean, to, from) => {
      const years = Math.min((to - ratedDays[from]) / 365.25, tracer.growth.maxYears);
      return mean + (to <= dayNumber(until)) * tracer.growth.pointsPerYear * years;
    }, tracer.prior.level);
  const useOf = (keyword, until, withThatDay) => {
    const logs = evidence.filter((row) => row.source === "log" && row.target === keyword);
    const heard = [...new Set(logs.map((row) => row.day))].filter((on) => on < until || (on === until && withThatDay));
    let [use, last] = [0, START];
    const faded = (on) => use * 0.5 ** ((dayNumber(on) - dayNumber(last)) / tracer.use.halfLifeDays);
    for (const on of heard.sort()) {
      const actions = logs.reduce((sum, row) => sum + (row.day === on ? row.value : 0), 0);
      const gain = (tracer.use.dailyGain * actions) / (actions + tracer.use.halfSaturationActions);
      [use, last] = [1 - (1 - faded(on)) * (1 - gain), on];
    }
    return faded(until);
  };
  const levelOf = (target, on, withThatDay) => {
    const named = tracer.dimensions.find(({ id }) => id === target)?.weights ?? { [target]: 1 };
    const weights = KEYWORD_IDS.map((id) => named[id] ?? 0);
    const use = Object.entries(named).reduce((sum, [id, weight]) => sum + weight * useOf(id, on, withThatDay), 0);
    return {
      weights,
      prior: prior.map((row) => dot(row, weights)),
      drift: drift.map((row) => dot(row, weights)),
      clock: clockOn(on),
      offset: dot(
        weights,
        tracer.keywords.map(({ offset = 0 }) => offset),
      ),
      noiseScale: dot(
        weights,
        tracer.keywords.map(({ noiseScale = 1 }) => noiseScale),
      ),
      shares: DIMENSIONS.map((id) =>
        dot(
          weights,
          tracer.keywords.map(({ dimension }) => dimension === id),
        ),
      ),
      use,
    };
  };
  const between = (a, b) => dot(a.prior, b.weights) + Math.min(a.clock, b.clock) * dot(a.drift, b.weights);
  const lesson = (a, b, { sharedSd, ownSd }) =>
    dot(a.shares, sharedSd) * dot(b.shares, sharedSd) +
    ownSd.reduce((sum, sd, group) => sum + sd ** 2 * a.shares[group] * b.shares[group], 0);
  const sharedError = (a, b, levelA, levelB) => {
    const sameLesson = tracer.lessons && a.day === b.day && isObserved(a) && isObserved(b);
    const scale = levelA.noiseScale * levelB.noiseScale;
    const [noise, other] = [tracer.sources[a.source], tracer.sources[b.source]];
    const sameSitting = a.day === b.day && a.source === b.source && a.rater === b.rater;
    const sameRater = a.rater === "" ? sameSitting : a.rater === b.rater;
    return (
      (sameLesson ? lesson(levelA, levelB, tracer.lessons) : 0) +
      scale * (a === b) * noise.itemSd ** 2 +
      scale * sameSitting * noise.sittingSd ** 2 +
      sameRater * noise.raterSd * other.raterSd * (ofRater(tracer.raterDoubts, a) ?? 1) ** 2 +
      (a.source === b.source) * noise.biasSd ** 2
    );
  };

  const rated = ratings.map((row) => levelOf(row.target, row.day, row.source > "log"));
  const cholesky = [];
  const whiten = (vector) => {
    const solved = [];
    for (const [i, row] of cholesky.entries()) solved.push((vector[i] - dot(solved, row)) / row[i]);
    return solved;
  };
  for (const [i, a] of ratings.entries()) {
    const covariances = ratings.map((b, j) => between(rated[i], rated[j]) + sharedError(a, b, rated[i], rated[j]));
    const row = whiten(covariances);
    cholesky.push([...row, Math.sqrt(covariances[i] - dot(row, row))]);
  }
  const surprises = whiten(
    ratings.map(
      (row, i) =>
        row.value +
        (ofRater(tracer.severities, row) ?? 0) -
        (tracer.sources[row.source].biasMean ?? 0) -
        priorMeanOn(row.day) -
        rated[i].offset,
    ),
  );
  const uses = whiten(rated.map(({ use }) => use));
  return (target) => {
    const asked = levelOf(target, day, true);
    const gains = whiten(rated.map((level) => between(asked, level)));
    const lift = tracer.use.lift * (asked.use - Math.max(0, Math.min(1, dot(gains, uses))));
    return {
      level: priorMeanOn(day) + asked.offset + dot(gains, surprises) + lift,
      sd: Math.sqrt(between(asked, asked) - dot(gains, gains)),
    };
  };
}
