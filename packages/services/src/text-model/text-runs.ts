import type { Database } from "@teachline/db/connect";
import { textRuns } from "@teachline/db/schema/text-models";
import type { ModelSize, TextTask } from "@teachline/domain/text-models";
import { and, eq, inArray, type SQL } from "drizzle-orm";
import type { Context } from "../context";

export const IS_ACTIVE: SQL = inArray(textRuns.status, ["waiting", "running"]);

export function isRunOf(task: TextTask, size: ModelSize): SQL | undefined {
  return and(eq(textRuns.task, task), eq(textRuns.size, size));
}

type Ending = Pick<typeof textRuns.$inferInsert, "status" | "report" | "failure" | "progress">;

/** Ends the active runs that meet a condition, and returns their ids. A run that has been ended promotes nothing. */
export async function endTextRuns(context: Context, db: Database, ending: Ending, which?: SQL): Promise<number[]> {
  const ended = await db
    .update(textRuns)
    .set({ ...ending, endedAt: context.now() })
    .where(and(IS_ACTIVE, which))
    .returning({ id: textRuns.id });
  return ended.map(({ id }) => id);
}
