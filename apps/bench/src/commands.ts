import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { addDays, dayAt } from "@teachline/domain/calendar";
import { writeCsv } from "@teachline/formats/write-csv";
import { withCleanup } from "@teachline/server/cleanup";
import { simulateCollege } from "@teachline/simulation/simulate-college";
import { teachline, temporaryFolder } from "./harness/installation";
import { figure, timeMs } from "./harness/timing";

const SIZES = [200, 5000];

/** Wall time with no server running, so each command also starts and stops PostgreSQL and the inference service. */
export async function benchCommands(): Promise<void> {
  const seconds: Record<string, Record<string, number>> = {};
  for (const teachers of SIZES) {
    await withCleanup(async (defer) => {
      const folder = await temporaryFolder(defer);
      const today = dayAt(new Date(), "UTC");
      const { people, ratings, logs } = simulateCollege({
        seed: 7102,
        teachers,
        from: addDays(today, -731),
        to: addDays(today, -2),
        sources: ["self", "observation", "log"],
        logActionsPerWeek: 1,
      });
      console.log(`${teachers} teachers: ${ratings.length} ratings and ${logs.length} log actions`);
      const files = {
        roster: writeCsv(
          ["staff_id", "name", "department"],
          people.map((one) => [one.staffId, one.name, one.department]),
        ),
        scores: writeCsv(
          ["staff_id", "date", "source", "keyword", "score", "min", "max", "rater"],
          ratings.map((one) => [one.staffId, one.day, one.source, one.target, one.score, one.min, one.max, one.rater]),
        ),
        logs: writeCsv(
          ["staff_id", "time", "action"],
          logs.map((one) => [one.staffId, one.time.toISOString(), one.action]),
        ),
      };
      async function time(name: string, ...args: string[]): Promise<void> {
        const ms = await timeMs(() => teachline(join(folder, "data"), ...name.split(" "), ...args));
        seconds[name] = { ...seconds[name], [`${teachers} teachers, s`]: figure(ms / 1000) };
      }
      for (const [kind, csv] of Object.entries(files)) {
        await writeFile(join(folder, kind), csv);
        await time(`import ${kind}`, join(folder, kind));
      }
      for (const name of ["export keywords", "export scores", "export evidence", "rebuild", "train"])
        await time(name, "--json");
    });
  }
  console.table(seconds);
}
