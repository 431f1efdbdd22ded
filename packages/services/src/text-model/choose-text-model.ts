import { Refusal } from "@teachline/domain/refusal";
import type { EncoderStatus, ModelSize, TextTask } from "@teachline/domain/text-models";
import type { Context } from "../context";
import { requireIndicatorsOn } from "./indicators-switch";
import { modelInUse } from "./model-in-use";
import type { TextInference, TextModel } from "./text-inference";

/** The version in use. Without a size: the full one if its encoder is ready, or else the small one. */
export async function chooseTextModel<Task extends TextTask>(
  context: Context,
  inference: TextInference,
  task: Task,
  size?: ModelSize,
): Promise<TextModel<Task>> {
  if (task === "indicators") await requireIndicatorsOn(context);
  const encoder = size === "small" ? undefined : await inference.encoderStatus();
  if (encoder?.state === "ready") {
    const full = await modelInUse(context.db, inference, task, "full");
    if (canRun(full, encoder)) return full;
  }
  if (size !== "full") return modelInUse(context.db, inference, task, "small");
  throw new Refusal(
    "conflict",
    encoder?.state === "ready"
      ? {
          en: "The full model was trained on another encoder than the one in ENCODER_DIR. Supply that one, or use the small model.",
          zh: "完整模型训练时所用的编码器与 ENCODER_DIR 中的不同。请提供原编码器，或使用小模型。",
        }
      : {
          en: "The full model needs its encoder, which is not here yet. An administrator can fetch it on the Models page. The small model works without it.",
          zh: "完整模型需要编码器，但编码器尚未就绪。管理员可在“模型”页面下载；小模型无需编码器即可使用。",
        },
  );
}

export function canRun({ encoderId }: TextModel, encoder: EncoderStatus | null): boolean {
  return encoderId === null || (encoder?.state === "ready" && encoder.id === encoderId);
}
