import { isDeepStrictEqual } from "node:util";
import type { TextTask } from "@teachline/domain/text-models";
import type { Encoder } from "../encoder/encoder";
import { openTextModel, type TextReader } from "../text-models/open-text-model";
import { deviceFor, type Placing } from "./placing";

const SENTENCES = [
  "学院与宁波的企业共建实训基地，教师在高等数学课上用雨课堂开展混合式教学。",
  "The college and a firm in Leeds share a workshop, where apprentices learn to take pride in careful work.",
];
/** About a page of a document. */
const PAGE = Array.from({ length: 16 }, () => SENTENCES.map((text) => ({ text }))).flat();

/** The CPU runs the encoder in int8, so its states are only near those of a GPU: about a tenth of their length away. */
const MAX_RELATIVE_DISTANCE = 0.3;

export async function placeEncoder(folder: string, placing: Placing): Promise<Encoder> {
  const { openEncoder } = await import("../encoder/encoder");
  const device = await deviceFor(placing, "encoder", {
    open: (device) => openEncoder(folder, { device }),
    run: ({ encode, tokenizer, maxTokens }) =>
      Promise.all(SENTENCES.map((text) => encode(tokenizer.tokenize(text).ids.subarray(0, maxTokens)))),
    agree: (expected, found) => expected.every((states, at) => areNear(states, found[at] as Float32Array)),
  });
  return openEncoder(folder, { device });
}

/** A `full` model is timed without its encoder, which has a device of its own. */
export async function placeTextModel<Task extends TextTask>(
  task: Task,
  weights: Uint8Array,
  placing: Placing,
  encoder?: Encoder,
): Promise<TextReader<Task>> {
  const forTrial = encoder && remembering(encoder);
  const device = await deviceFor(placing, `${task}-${encoder ? "full" : "small"}`, {
    open: (device) => openTextModel<TextTask>(task, weights, { device, encoder: forTrial }),
    run: async ({ read }) => (await read(PAGE)).map((answer) => ("label" in answer ? answer.label : answer)),
    agree: isDeepStrictEqual,
  });
  return openTextModel(task, weights, { device, encoder });
}

function remembering(encoder: Encoder): Encoder {
  const known: Record<string, Promise<Float32Array>> = {};
  return { ...encoder, encode: (ids) => (known[Array.from(ids).join()] ??= encoder.encode(ids)) };
}

function areNear(expected: Float32Array, found: Float32Array): boolean {
  const squaredDistance = expected.reduce((sum, value, at) => sum + (value - (found[at] as number)) ** 2, 0);
  return squaredDistance <= MAX_RELATIVE_DISTANCE ** 2 * expected.reduce((sum, value) => sum + value ** 2, 0);
}
