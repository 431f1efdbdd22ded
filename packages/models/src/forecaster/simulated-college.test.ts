import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { defaultModel } from "../model";
import { simulatedEvidence } from "../testing/colleges";
import { trainForecaster } from "./train-forecaster";

const { teachers } = simulatedEvidence({ seed: 5301, teachers: 120, from: "2025-01-01" });
const train = (histories) =>
  trainForecaster({
    model: defaultModel(),
    teachers: histories,
    termStartMonths: [1, 7],
    today: "2026-12-31",
    seed: 1,
  });

test("on a simulated college the forecaster beats the same as last term, and the linear trend", async () => {
  const { backtest } = await train(teachers);
  expect(backtest.gain.lastValue.low).toBeGreaterThan(0);
  expect(backtest.gain.trend.low).toBeGreaterThan(0);
});

test("with each term's observations dealt out to the wrong teachers, it is not promoted", async () => {
  const random = seededRandom(1);
  const termOf = ({ day }) => `${day.slice(0, 4)} ${day.slice(5) < "07"}`;
  const dealt = new Map([...new Set(teachers.flat().map(termOf))].map((term) => [term, random.shuffle([...teachers])]));
  const shuffled = teachers.map((own, teacher) => [
    ...own.filter(({ source }) => source !== "observation"),
    ...[...dealt].flatMap(([term, others]) =>
      others[teacher].filter((row) => row.source === "observation" && termOf(row) === term),
    ),
  ]);
  expect((await train(shuffled)).outcome).toBe("lost");
});
