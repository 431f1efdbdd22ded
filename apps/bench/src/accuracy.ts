import {
  CEILING_TRAITS,
  HIGH_TRAITS,
  LOW_TRAITS,
  type SimulatedCollege,
  simulateCollege,
  type Traits,
} from "@teachline/simulation/simulate-college";
import { mean } from "./accuracy/errors";
import { measureForecaster } from "./accuracy/measure-forecaster";
import { measureTracer } from "./accuracy/measure-tracer";
import { measureTrainedTracer } from "./accuracy/measure-trained-tracer";

// No default was chosen with these seeds. Develop on others.
const SEEDS = [9001, 9002, 9003, 9004, 9005];
const TRAINING_SEEDS = SEEDS.slice(0, 3);
const TEACHERS = 600;
const LAST_YEAR = 2026;

type Scenario = { name: string; years: number; traits?: Partial<Traits>; forecasts?: boolean };

const SCENARIOS: Scenario[] = [
  { name: "middle, 1 year", years: 1 },
  { name: "middle, 2 years", years: 2, forecasts: true },
  { name: "middle, 3 years", years: 3 },
  { name: "low end, 2 years", years: 2, traits: LOW_TRAITS, forecasts: true },
  { name: "high end, 2 years", years: 2, traits: HIGH_TRAITS, forecasts: true },
  { name: "ceiling, 2 years", years: 2, traits: CEILING_TRAITS, forecasts: true },
  { name: "no growth, 2 years", years: 2, traits: { gainPerYear: 0, jumpsPerYear: 0 }, forecasts: true },
];

/** Prints how near the tracer and the forecaster come to the truth of simulated colleges. */
export async function benchAccuracy(): Promise<void> {
  console.log(`Simulated colleges of ${TEACHERS} teachers; each figure is the mean over ${SEEDS.length} seeds.`);
  console.log("\nUntrained tracer: RMSE against the truth on the last day. The goal is a ratio of 0.85 or less.");
  await printTable(SCENARIOS, async (scenario) => {
    const { runs, meanOf } = await overSeeds(scenario, (college) => measureTracer(college));
    return {
      "latest self": meanOf((run) => run.spreadsheet.latestSelf),
      "latest obs.": meanOf((run) => run.spreadsheet.latestObservation),
      "mean of obs.": meanOf((run) => run.spreadsheet.meanObservation),
      "mean of all": meanOf((run) => run.spreadsheet.meanEverything),
      tracer: meanOf((run) => run.rmse),
      ratio: meanOf((run) => run.ratio),
      "worst ratio": rounded(Math.max(...runs.map((run) => run.ratio))),
      bias: meanOf((run) => run.bias),
      "80% covers": meanOf((run) => run.coverage),
    };
  });

  console.log(
    `\nTracer trained on each college's own ratings, over ${TRAINING_SEEDS.length} seeds. The goal is 0.7 or less.`,
  );
  await printTable(SCENARIOS, trainedRow);

  console.log("\nForecaster on the held-out last term: RMSE against what was observed, then against the truth.");
  await printTable(
    SCENARIOS.filter(({ forecasts }) => forecasts),
    async (scenario) => {
      const { runs, meanOf } = await overSeeds(scenario, measureForecaster);
      return {
        wins: runs.filter(({ won }) => won).length,
        "overall mean": meanOf((run) => run.backtest.rmse.overallMean),
        "last value": meanOf((run) => run.backtest.rmse.lastValue),
        trend: meanOf((run) => run.backtest.rmse.trend),
        projection: meanOf((run) => run.backtest.rmse.inUse),
        network: meanOf((run) => run.backtest.rmse.candidate),
        "truth: projection": meanOf((run) => run.projection.rmse),
        "projection covers": meanOf((run) => run.projection.coverage),
        "truth: network": meanOf((run) => run.network.rmse),
        "network covers": meanOf((run) => run.network.coverage),
      };
    },
  );
}

async function trainedRow(scenario: Scenario): Promise<object> {
  const { runs, meanOf } = await overSeeds(scenario, measureTrainedTracer, TRAINING_SEEDS);
  return {
    "best spreadsheet": meanOf((run) => run.rmse / run.ratio),
    tracer: meanOf((run) => run.rmse),
    ratio: meanOf((run) => run.ratio),
    "worst ratio": rounded(Math.max(...runs.map((run) => run.ratio))),
    "ratio if told the truth": meanOf((run) => run.informedRatio),
    bias: meanOf((run) => run.bias),
    "80% covers": meanOf((run) => run.coverage),
    "CPU s": meanOf((run) => run.cpuSeconds),
  };
}

async function overSeeds<Run>(
  { years, traits }: Scenario,
  measure: (college: SimulatedCollege, seed: number) => Promise<Run>,
  seeds = SEEDS,
): Promise<{ runs: Run[]; meanOf(figure: (run: Run) => number): number }> {
  const [from, to] = [`${LAST_YEAR - years + 1}-01-01`, `${LAST_YEAR}-12-31`];
  const runs: Run[] = [];
  for (const seed of seeds)
    runs.push(await measure(simulateCollege({ seed, teachers: TEACHERS, from, to, traits }), seed));
  return { runs, meanOf: (figure) => rounded(mean(runs.map(figure))) };
}

async function printTable(scenarios: Scenario[], row: (scenario: Scenario) => Promise<object>): Promise<void> {
  const rows: Record<string, object> = {};
  for (const scenario of scenarios) rows[scenario.name] = await row(scenario);
  console.table(rows);
}

function rounded(value: number): number {
  return Number(value.toFixed(2));
}
