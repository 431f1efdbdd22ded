import { DIGCOMPEDU } from "./frameworks/digcompedu";
import type { Dimension, Framework, FrameworkId } from "./frameworks/framework";
import { JYT_0646 } from "./frameworks/jyt-0646";
import { TEACHLINE } from "./frameworks/teachline";

export { type Dimension, FRAMEWORK_IDS, type Framework, type FrameworkId } from "./frameworks/framework";

const BY_ID: Record<FrameworkId, Framework> = { teachline: TEACHLINE, digcompedu: DIGCOMPEDU, "jyt-0646": JYT_0646 };

export const DEFAULT_FRAMEWORK: Framework = TEACHLINE;
export const FRAMEWORKS: Framework[] = Object.values(BY_ID);

/** The dimensions of every framework, the default's first. No two share an id, nor does one with a keyword. */
export const DIMENSIONS: Dimension[] = FRAMEWORKS.flatMap((framework) => framework.dimensions);

export function frameworkById(id: FrameworkId): Framework {
  return BY_ID[id];
}
