import assert from "node:assert/strict";
import { addDays } from "@teachline/domain/calendar";
import type { Evidence } from "@teachline/domain/evidence";
import { KEYWORDS } from "@teachline/domain/keywords";
import { defaultTracer } from "@teachline/models/tracer/default-tracer";
import { trainTracer } from "@teachline/models/tracer/train-tracer";
import { simulateCollege } from "@teachline/simulation/simulate-college";
import { seededRandom } from "@teachline/stats/random";
import { collegeEvidence } from "./accuracy/college-evidence";
import { rootMeanSquare } from "./accuracy/errors";

const [TEACHERS, LOG_ROWS, DAYS] = [10_000, 500, 1096];
const [FROM, TO] = ["2024-01-01", "2026-12-31"];

/** The time and memory of one training, on teachers who arrive as a stream. The simulated college is in the memory too. */
export async function benchTracerTraining(): Promise<void> {
  const college = simulateCollege({ seed: 9005, teachers: TEACHERS, from: FROM, to: TO });
  const random = seededRandom(1);
  const days = Array.from({ length: DAYS }, (_, day) => addDays(FROM, day));
  const log = (): Evidence => ({
    day: random.pick(days),
    source: "log",
    rater: "",
    target: random.pick(KEYWORDS).id,
    value: 2,
  });
  function* teachers(): Generator<Evidence[]> {
    for (const ratings of collegeEvidence(college).values())
      yield [...ratings, ...Array.from({ length: LOG_ROWS }, log)];
  }
  const before = process.cpuUsage();
  const result = await trainTracer(teachers(), { start: defaultTracer(), seed: 1, until: TO });
  const { user, system } = process.cpuUsage(before);
  assert(result.outcome === "trained");
  const { observers } = college.world;
  const errors = observers.map(({ staffId, severity }) => (result.tracer.severities[staffId] ?? 0) - severity);
  console.log(
    `${TEACHERS} teachers, ${college.ratings.length} ratings and ${TEACHERS * LOG_ROWS} rows of logs: ` +
      `${Math.round((user + system) / 1e6)} CPU s, at most ${Math.round(process.resourceUsage().maxRSS / 1024)} MB. ` +
      `The ${observers.length} severities are ${rootMeanSquare(errors).toFixed(2)} points off.`,
  );
}
