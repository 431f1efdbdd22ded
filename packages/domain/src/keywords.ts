import type { Keyword } from "./keyword";
import { RESOURCE_DEVELOPMENT_KEYWORDS } from "./keywords/resource-development";
import { TEACHING_DESIGN_KEYWORDS } from "./keywords/teaching-design";
import { TOOL_USE_KEYWORDS } from "./keywords/tool-use";

/** The nodes of the keyword graph. Stored evidence refers to their ids, so an id is never changed or reused. */
export const KEYWORDS: Keyword[] = Object.entries({
  "tool-use": TOOL_USE_KEYWORDS,
  "resource-development": RESOURCE_DEVELOPMENT_KEYWORDS,
  "teaching-design": TEACHING_DESIGN_KEYWORDS,
}).flatMap(([dimension, keywords]) => keywords.map((keyword) => ({ ...keyword, dimension })));
