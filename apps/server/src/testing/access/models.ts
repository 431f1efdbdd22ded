import { OPERATOR } from "@teachline/services/access/actor";
import { cancelTraining, requestTraining } from "@teachline/services/model/request-training";
import { ADMINISTRATOR } from "./roles";

export async function prepare({ college }) {
  const run = await requestTraining(college.context, OPERATOR);
  await cancelTraining(college.context, OPERATOR, run);
  return { trainingRun: run };
}

export const procedures = {
  "models.versions": { allowed: ADMINISTRATOR },
  "models.status": { allowed: ADMINISTRATOR },
  "models.run": { allowed: ADMINISTRATOR, input: ({ trainingRun }) => trainingRun },
  "models.train": { allowed: ADMINISTRATOR },
  "models.cancel": { allowed: ADMINISTRATOR, input: ({ trainingRun }) => trainingRun },
  "models.schedule": { allowed: ADMINISTRATOR, input: () => ({ trainEachTerm: false }) },
  "models.rollBack": { allowed: ADMINISTRATOR, input: () => ({ modelId: 1 }) },
};
