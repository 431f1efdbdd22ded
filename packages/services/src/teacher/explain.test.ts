import { randomUUID } from "node:crypto";
import { toLevelEstimate } from "@teachline/models/scoring/level-estimate";
import { modelWithEveryPartLive } from "@teachline/models/testing/histories";
import { expect, test } from "vitest";
import { storeModel } from "../model/store-model";
import { shareSelfAssessment } from "../self-assessment/share-self-assessment";
import { submitSelfAssessment } from "../self-assessment/submit-self-assessment";
import { openCollege, selfRated } from "../testing/open-college";
import { explainLevels } from "./explain-levels";
import { explainOutlook } from "./explain-outlook";
import { evidenceInput, listEvidence } from "./list-evidence";
import { readLevels } from "./read-levels";

const total = (parts) => parts.reduce((sum, { points }) => sum + points, 0);

async function openWithNetwork() {
  const college = await openCollege();
  const { context, inference } = college;
  await college.rows(`update settings set model_id = ${await storeModel(context.db, modelWithEveryPartLive(), null)}`);
  async function page(reader, staffId) {
    await college.catchUp();
    const [actor, input] = [await college.as(reader), { teacherId: await college.id(staffId), framework: "teachline" }];
    return {
      levels: (await readLevels(context, actor, input)).dimensions,
      sittings: (await listEvidence(context, actor, evidenceInput.parse(input))).sittings,
      stories: (await explainLevels(context, actor, input)).dimensions,
      outlooks: await explainOutlook(context, actor, input, inference),
    };
  }
  return { ...college, page };
}

test("the parts add up to the headline's change, and each is the figure in the evidence list", async () => {
  const college = await openWithNetwork();
  expect(await college.page("007", "007")).toMatchObject({ stories: [], outlooks: {} });
  await college.observe("007", "2026-02-10", 2);
  for (const [month, score] of [3, 5, 1, 3, 4].entries()) await college.observe("007", `2026-10-1${month}`, score);
  const { levels, sittings, stories } = await college.page("007", "007");

  for (const [index, { largest, others, use, time, to }] of stories.entries()) {
    expect(total(largest) + others.points + use + time).toBeCloseTo(levels[index].change, 6);
    expect(to).toBe(levels[index].estimate.level);
    for (const { day, points } of largest) {
      const listed = sittings.find((sitting) => sitting.day === day).changes[index];
      expect(points).toBeCloseTo(listed.to - listed.from, 6);
    }
  }
  expect(stories).toHaveLength(3);
  expect(stories[0]).toMatchObject({
    first: null,
    others: { count: 1 },
    basis: { sittings: [{ source: "observation", count: 6 }], raters: 1 },
    comparison: { state: "no-self" },
  });
  expect(stories[0].largest).toContainEqual(
    expect.objectContaining({ day: "2026-10-11", raterName: "Observer One", rating: expect.closeTo(100) }),
  );
});

/** The standard deviation whose interval around this level reaches `margin` each way on average. */
function sdGiving(level, margin) {
  let sd = 0;
  for (let step = 16; step > 1e-4; step /= 2) {
    const { low, high } = toLevelEstimate(level, (sd + step) ** 2);
    if (high - low <= 2 * margin) sd += step;
  }
  return sd;
}

test("private answers reach a head only through the levels and forecasts that the page shows, until shared", async () => {
  const college = await openWithNetwork();
  const uneven = Object.fromEntries(Object.keys(selfRated(1)).map((id, index) => [id, index % 4 ? 5 : 1]));
  const ids = {};
  for (const [staffId, answers] of Object.entries({ "007": uneven, T2: selfRated(2) })) {
    await college.observe(staffId, "2026-10-10", 2);
    ids[staffId] = randomUUID();
    await submitSelfAssessment(college.context, await college.as(staffId), {
      id: ids[staffId],
      answers,
      shared: false,
    });
  }

  /** Checks the figures that the rest of the page gives too, and returns all else. */
  function beyondThePage({ levels, sittings, stories, outlooks }) {
    return levels.map(({ id, estimate, forecast }, index) => {
      const {
        to,
        largest: [{ points, ...self }, ...later],
        ...story
      } = stories[index];
      const {
        forecast: { shift, withheld, ...parts },
        margin,
        steps,
        ...outlook
      } = outlooks[id];
      expect(margin).toBeCloseTo((estimate.high - estimate.low) / 2, 2);
      const listed = sittings[0].changes[index];
      expect([to, points]).toEqual([estimate.level, expect.closeTo(listed.to - listed.from, 6)]);
      expect(shift).toBeCloseTo(forecast.level - estimate.level, 2);
      expect(withheld).toBeCloseTo(shift - parts.typical - total(parts.drivers), 6);
      // A step's margin follows from the level shown and a variance, which is the same whatever the answers.
      const doubts = steps.map(({ step, margin }) => [step, sdGiving(estimate.level, margin).toFixed(1)]);
      return { self, later, story, parts, outlook, doubts };
    });
  }
  for (const reader of ["H1", "A1"]) {
    const seen = beyondThePage(await college.page(reader, "007"));
    expect(seen).toEqual(beyondThePage(await college.page(reader, "T2")));
    expect(seen[0]).toMatchObject({
      self: { withheld: true, rating: null },
      story: { comparison: { state: "private" } },
    });
  }

  const own = await college.page("007", "007");
  expect(own.stories[0].comparison).toMatchObject({ state: "compared", whole: { differ: true } });
  expect(own.outlooks["tool-use"].forecast.withheld).toBeNull();
  await shareSelfAssessment(college.context, await college.as("007"), { id: ids["007"], shared: true });
  expect(await college.page("H1", "007")).toEqual(own);
});
