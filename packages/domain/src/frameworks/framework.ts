import type { Localized } from "../locale";

export const FRAMEWORK_IDS = ["teachline", "digcompedu", "jyt-0646"] as const;
export type FrameworkId = (typeof FRAMEWORK_IDS)[number];

export type Dimension = {
  id: string;
  name: Localized;
  description: Localized;
  /** By keyword id. They sum to 1, and a keyword that does not count is absent. */
  weights: Record<string, number>;
};

/** A view that weights keywords into dimensions, so that the same evidence reads in any framework. */
export type Framework = {
  id: FrameworkId;
  name: Localized;
  /** Shown with the framework: whose mapping it is, and that it awards no official level. */
  note: Localized;
  dimensions: Dimension[];
};

/** Weights that sum to 1, in which a core keyword counts twice as much as a supporting one. */
export function weigh(core: string[], supporting: string[] = []): Record<string, number> {
  const shares = 2 * core.length + supporting.length;
  return Object.fromEntries([...core.map((id) => [id, 2 / shares]), ...supporting.map((id) => [id, 1 / shares])]);
}
