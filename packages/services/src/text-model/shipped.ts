import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Refusal } from "@teachline/domain/refusal";
import type { ModelSize, TextTask } from "@teachline/domain/text-models";
import { encoderIdOf, hashWeights } from "@teachline/models/text-models/describe-weights";
import type { TextInference, TextModel } from "./text-inference";

export async function readShippedWeights(root: string, task: TextTask, size: ModelSize): Promise<Uint8Array> {
  const file = join(root, "weights", `${task}-${size}.safetensors`);
  return readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal("conflict", {
      en: `The shipped model ${task}-${size} cannot be read (${code}). Install Teachline again.`,
      zh: `无法读取随附的模型 ${task}-${size}（${code}），请重新安装 Teachline。`,
    });
  });
}

/** Each model is hashed once. Its weights are not kept, since an inference service asks for them only now and then. */
export function shippedModels(
  read: (task: TextTask, size: ModelSize) => Promise<Uint8Array>,
): TextInference["shippedModel"] {
  const known = new Map<string, Promise<TextModel>>();

  async function describe(task: TextTask, size: ModelSize): Promise<TextModel> {
    const weights = await read(task, size);
    const encoderId = size === "small" ? null : await encoderIdOf(task, weights);
    return { task, size, version: 0, hash: hashWeights(weights), encoderId, weights: () => read(task, size) };
  }

  return <Task extends TextTask>(task: Task, size: ModelSize) => {
    const name = `${task}-${size}`;
    if (!known.has(name)) {
      const described = describe(task, size);
      known.set(name, described);
      described.catch(() => known.delete(name));
    }
    return known.get(name) as Promise<TextModel<Task>>;
  };
}
