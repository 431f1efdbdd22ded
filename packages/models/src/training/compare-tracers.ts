import { type Day, earlier } from "@teachline/domain/calendar";
import type { Evidence } from "@teachline/domain/evidence";
import type { Term } from "@teachline/domain/terms";
import { toSittings } from "../scoring/sittings";
import { type BacktestRow, backtestTracer } from "../tracer/backtest-tracer";
import { withoutLeans } from "../tracer/leans";
import { targetsOf } from "../tracer/targets";
import type { Tracer } from "../tracer/tracer";
import type { Teachers } from "../tracer/train-tracer";
import type { Prediction } from "./backtest";
import { type Baselines, baselinesFor, type ObservedTerm, observedTerms, orOverallMean } from "./baselines";
import type { Watching } from "./progress";

const TEACHERS_AT_ONCE = 256;

type Comparison = Watching & { term: Term; today: Day; termStartMonths: readonly number[] };
type Waiting = { teacher: number; evidence: readonly Evidence[]; terms: ObservedTerm[] };

/**
 * Each observed rating of the term, as both tracers and the baselines expected it on the term's eve.
 * The teachers are read once, so that evidence which arrives meanwhile reaches both tracers or neither.
 */
export async function compareTracers(
  { candidate, inUse }: Record<"candidate" | "inUse", Tracer>,
  teachers: Teachers,
  { term, today, termStartMonths, signal, onProgress }: Comparison,
): Promise<Prediction[]> {
  const asGiven = { ...withoutLeans(inUse), severities: {} };
  const dimensionOf = dimensionIndexes(asGiven);
  const period = { from: term.start, to: earlier(term.end, today), signal };
  const rows: (Omit<Prediction, keyof Baselines | "overallMean"> & { baselines: Baselines | null })[] = [];
  const waiting: Waiting[] = [];
  const past = { total: 0, count: 0 };

  async function predictWaiting(): Promise<void> {
    const batch = waiting.splice(0);
    const histories = batch.map(({ evidence }) => evidence);
    const rivals = await backtestTracer(inUse, histories, period);
    for (const [index, row] of (await backtestTracer(candidate, histories, period)).entries()) {
      const { teacher, terms } = batch[row.teacher] as Waiting;
      const rival = rivals[index] as BacktestRow;
      rows.push({
        teacher,
        observed: row.observed,
        candidate: row.predicted.level,
        inUse: rival.predicted.level,
        covered: { candidate: isCovered(row), inUse: isCovered(rival) },
        baselines: baselinesFor(terms, dimensionOf.get(row.target) as number, term),
      });
    }
  }

  let read = 0;
  for await (const evidence of teachers) {
    signal?.throwIfAborted();
    const teacher = read++;
    if (read % 250 === 0) onProgress?.({ stage: "testing-tracer", teachers: read });
    const ratings = evidence.filter(({ source }) => source !== "log");
    const terms = observedTerms(toSittings(asGiven, ratings), termStartMonths);
    for (const sitting of terms.flatMap(({ observed }) => observed).filter(({ day }) => day < term.start)) {
      for (const { value } of sitting.rows) past.total += value;
      past.count += sitting.rows.length;
    }
    if (!terms.some((one) => one.term.start === term.start)) continue;
    if (waiting.push({ teacher, evidence, terms }) === TEACHERS_AT_ONCE) await predictWaiting();
  }
  await predictWaiting();
  return rows.map(({ baselines, ...row }) => ({ ...row, ...orOverallMean(baselines, past.total / past.count) }));
}

/** Allows for the rounding left in `observed` by adding a severity and taking it off, which matters at 0 and 100. */
function isCovered({ observed, predicted }: BacktestRow): boolean {
  return predicted.low - 1e-6 <= observed && observed <= predicted.high + 1e-6;
}

/** A keyword is seldom rated twice, so the baselines answer for it from its default dimension. */
function dimensionIndexes(tracer: Tracer): Map<string, number> {
  const indexes = new Map(targetsOf(tracer).dimensions.map(({ id }, index) => [id, index]));
  for (const { id, dimension } of tracer.keywords) indexes.set(id, indexes.get(dimension) as number);
  return indexes;
}
