import { addDays } from "@teachline/domain/calendar";
import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { readSettings } from "../installation/read-settings";
import { readRules } from "../log-rules/read-rules";
import { saveRules } from "../log-rules/save-rules";
import { readQuality } from "../quality/read-quality";
import { openCollege, SCORES_HEADER } from "../testing/open-college";
import { loadModel } from "./load-model";
import { trainModels } from "./train-models";

/** Teachers who gain 9 points a term, observed twice in each of four. */
async function openGrowingCollege() {
  const random = seededRandom(11);
  const staffIds = Array.from({ length: 80 }, (_, n) => `T${n}`);
  const roster = `staff_id,name\n${staffIds.map((staffId) => `${staffId},${staffId}\n`).join("")}`;
  const college = await openCollege({ roster, today: "2026-12-31" });
  const rows = staffIds.flatMap((staffId) => {
    const level = random.normal(40, 7);
    return Array.from({ length: 8 }, (_, visit) => {
      const term = visit >> 1;
      const day = addDays("2025-01-01", term * 183 + 20 + random.integer(140));
      const score = Math.min(100, Math.max(0, Math.round(random.normal(level + 9 * term, 6))));
      return `${staffId},${day},observation,tool-use,${score},0,100,R${staffId}-${visit}\n`;
    });
  });
  await college.import("scores", SCORES_HEADER + rows.join(""));
  return college;
}

test("a promotion keeps rules that were saved while it trained, and each run records its preprocessing", async () => {
  const { context } = await openGrowingCollege();
  const { revision } = await readRules(context, OPERATOR);
  const entries = [{ when: [["rig"]], keywords: ["workshop-simulation"] }];
  const saves = [];
  const onProgress = () => saves.length || saves.push(saveRules(context, OPERATOR, { revision, entries }));
  expect((await trainModels(context, OPERATOR, { onProgress })).outcome).toBe("won");
  await Promise.all(saves);

  const { model } = await loadModel(context, (await readSettings(context)).modelId);
  expect(model).toMatchObject({ logRules: entries, ownLogRules: true, forecaster: { learnedThrough: "2026-06-30" } });
  const { training } = await readQuality(context, OPERATOR);
  const { columns } = model.forecaster.network.preprocessing;
  expect(training.features[0]).toMatchObject({ name: "level", missing: 0, overCap: false, fill: columns[0].fill });
  expect(training.features.find(({ name }) => name === "selfGap")).toMatchObject({
    missing: training.rows,
    fill: null,
  });

  expect((await trainModels(context, OPERATOR)).outcome).toBe("lost");
  expect((await readQuality(context, OPERATOR)).training).toMatchObject({ outcome: "lost", rows: training.rows });
}, 120_000);
