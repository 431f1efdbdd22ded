import type { z } from "zod";

type Shaped = Record<string, { shape: number[] }>;

/** What a model's file says of itself, or nothing if that is missing or damaged. */
export function parseDescription<Description>(schema: z.ZodType<Description>, json = ""): Description | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export function hasShapes(tensors: Shaped, expected: Shaped): boolean {
  return Object.entries(expected).every(([name, { shape }]) => `${tensors[name]?.shape}` === `${shape}`);
}
