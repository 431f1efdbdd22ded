import type { Database } from "@teachline/db/connect";
import { trainingEntries } from "@teachline/db/schema/training";
import { RESOURCE_DEVELOPMENT_TRAINING } from "./starter/resource-development";
import { TEACHING_DESIGN_TRAINING } from "./starter/teaching-design";
import { TOOL_USE_TRAINING } from "./starter/tool-use";

export const STARTER_CATALOGUE = [...TOOL_USE_TRAINING, ...RESOURCE_DEVELOPMENT_TRAINING, ...TEACHING_DESIGN_TRAINING];

/** An entry that is already stored stays as the institution has edited or archived it. */
export async function storeStarterCatalogue(tx: Database): Promise<void> {
  await tx.insert(trainingEntries).values(STARTER_CATALOGUE).onConflictDoNothing();
}
