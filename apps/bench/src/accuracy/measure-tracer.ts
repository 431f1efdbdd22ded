import { DEFAULT_FRAMEWORK } from "@teachline/domain/frameworks";
import { defaultModel } from "@teachline/models/model";
import { readDimensions } from "@teachline/models/read-scores";
import type { SimulatedCollege } from "@teachline/simulation/simulate-college";
import { collegeEvidence } from "./college-evidence";
import { type Accuracy, accuracyOf, rootMeanSquare } from "./errors";
import { lastReadings } from "./last-readings";
import { SPREADSHEET_METHODS, type SpreadsheetMethod, spreadsheetLevels } from "./spreadsheet";

export type TracerAccuracy = Accuracy & {
  pairs: number;
  spreadsheet: Record<SpreadsheetMethod, number>;
  /** The tracer's RMSE over the best spreadsheet method's. */
  ratio: number;
};

/** A tracer and the spreadsheet against the truth on the last day, on the same teachers and dimensions. */
export async function measureTracer(
  college: SimulatedCollege,
  tracer = defaultModel().tracer,
): Promise<TracerAccuracy> {
  const model = { ...defaultModel(), tracer };
  const day = college.world.to;
  const teachers = await lastReadings(model, collegeEvidence(college), day);
  const pairs = teachers.flatMap(({ staffId, evidence, reading }) => {
    const estimates = readDimensions(model, reading, day);
    return DEFAULT_FRAMEWORK.dimensions.flatMap(({ id, weights }) => {
      const levels = spreadsheetLevels(evidence.filter(({ target }) => target === id || target in weights));
      const estimate = estimates[id];
      return levels && estimate ? [{ estimate, levels, truth: college.truth(staffId, id, day) }] : [];
    });
  });

  const rmseOf = (method: SpreadsheetMethod, variant: 0 | 1): number =>
    rootMeanSquare(pairs.map(({ levels, truth }) => levels[method][variant] - truth));
  const spreadsheet = Object.fromEntries(
    SPREADSHEET_METHODS.map((method) => [method, Math.min(rmseOf(method, 0), rmseOf(method, 1))]),
  ) as TracerAccuracy["spreadsheet"];
  const accuracy = accuracyOf(pairs);
  return {
    ...accuracy,
    pairs: pairs.length,
    spreadsheet,
    ratio: accuracy.rmse / Math.min(...Object.values(spreadsheet)),
  };
}
