import { COLLEGES, reviewed, SETTINGS } from "@teachline/services/pathway/testing/open-pathways";
import { formWith } from "../form-with";
import { SEES_UNIT } from "./roles";

const term = "2026-11-01";
const ANALYSTS = ["head", "otherHead", "administrator"];

const form = (fields) => formWith(new File([COLLEGES], "colleges.csv"), fields);

export async function prepare({ college, visitors }) {
  const analysis = await visitors.head.mutation("pathway.fromFile", form());
  return { analysis, unitIds: [await college.unit("Welding"), await college.unit("Robotics")] };
}

const own = (more) => ({ allowed: ["head"], input: ({ analysis }) => ({ ...analysis, settings: SETTINGS, ...more }) });
const model = { negated: false, terms: ["c1*c2"] };
const table = { cases: ["a", "b"], columns: ["x", "y"].map((name) => ({ name, values: [0, 1] })) };

export const procedures = {
  "pathway.analyse": { allowed: ANALYSTS, input: () => ({ table, outcome: "y" }) },
  "pathway.list": { allowed: ANALYSTS },
  "pathway.fromFile": { allowed: ANALYSTS, input: () => form() },
  "pathway.fromUnits": {
    allowed: SEES_UNIT,
    input: ({ unitIds }) => ({ title: "Units", unitIds, from: term, to: term }),
  },
  "pathway.read": own(),
  "pathway.addFigures": { allowed: ["head"], input: ({ analysis }) => form(analysis) },
  "pathway.save": own(),
  "pathway.copy": own({ title: "Copy" }),
  "pathway.rename": own({ title: "Renamed" }),
  "pathway.calibration": own(),
  "pathway.truthTable": own({ negated: false }),
  "pathway.result": own(),
  "pathway.plots": own({ ...model, from: 0, count: 1 }),
  "pathway.nearest": own({ ...model, position: 0 }),
  "pathway.robustness": own({ ...model, solution: "complex" }),
  "pathway.delete": own(),
  "unitReview.list": { allowed: ANALYSTS, input: () => ({ term }) },
  "unitReview.read": { allowed: SEES_UNIT, input: ({ unitId }) => ({ unitId, term }) },
  "unitReview.save": { allowed: SEES_UNIT, input: ({ unitId }) => ({ unitId, term, answers: reviewed(4) }) },
};
