import { expect, test } from "vitest";
import { analyse } from "./analyse";
import { robustness } from "./robustness";
import { tabulate } from "./tabulate";
import { analysed, inputOf, SMALL } from "./testing/inputs";

const input = inputOf(SMALL);
const analysis = analysed(input);
const { trials, stable } = robustness(input, analysis, { solution: "complex" });

test("each trial is the analysis at its cut-offs", () => {
  for (const trial of trials) {
    const again = analyse({ ...input, cutOffs: trial.cutOffs });
    if (again.ok) expect(again.value.complex.models).toContainEqual(trial.model);
    else expect(trial.verdict).toBe("no-rows");
  }
  expect(trials.find(({ cutOffs }) => cutOffs.pri === 0.05)).toMatchObject({ verdict: "same", overlap: 1 });
  const strict = trials.find(({ cutOffs }) => cutOffs.frequency === 3);
  expect(strict).toMatchObject({ verdict: "changed", positiveRows: 1, paths: ["same", "gone"] });
  expect(strict.overlap).toBeLessThan(0.7);
});

test("the truth table is the same within each stable range, and differs just outside it", () => {
  const statuses = (cutOffs) => tabulate({ ...input, cutOffs }).value.truthTable.map(({ status }) => status);
  const { above, upTo } = stable.consistency;
  for (const consistency of [above + 1e-6, upTo]) expect(statuses({ consistency })).toEqual(statuses({}));
  for (const consistency of [above, upTo + 1e-6]) expect(statuses({ consistency })).not.toEqual(statuses({}));
  expect(stable.frequency).toEqual({ above: null, upTo: 1 });
});
