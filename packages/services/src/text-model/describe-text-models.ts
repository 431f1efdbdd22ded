import type { EncoderStatus, ModelLabel, TextTask } from "@teachline/domain/text-models";
import type { Context } from "../context";
import { canRun } from "./choose-text-model";
import { modelInUse } from "./model-in-use";
import { labelOf, mayPass, type TextInference } from "./text-inference";

/** `full` is null while it cannot run. */
type InUse = { small: ModelLabel; full: ModelLabel | null };

export type TextModelStatus = { reachable: boolean; encoderReady: boolean; models: Record<TextTask, InUse> };

export async function describeTextModels({ db }: Context, inference: TextInference): Promise<TextModelStatus> {
  const encoder = await encoderOrNull(inference);
  const encoderReady = encoder?.state === "ready";
  async function inUse(task: TextTask): Promise<InUse> {
    const full = encoderReady && (await modelInUse(db, inference, task, "full"));
    return {
      small: labelOf(await modelInUse(db, inference, task, "small")),
      full: full && canRun(full, encoder) ? labelOf(full) : null,
    };
  }
  const models = { entities: await inUse("entities"), indicators: await inUse("indicators") };
  return { reachable: encoder !== null, encoderReady, models };
}

/** Null while the inference service cannot be reached. */
export function encoderOrNull(inference: TextInference): Promise<EncoderStatus | null> {
  return inference.encoderStatus().catch((error) => {
    if (mayPass(error)) return null;
    throw error;
  });
}
