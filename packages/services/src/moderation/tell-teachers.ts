import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { remind } from "../reminder/remind";

/** Once for each teacher and campaign, however many batches their comments are released in. */
export async function tellTeachers(
  tx: Database,
  released: { campaignId: number; teacherId: number | null }[],
): Promise<void> {
  const text = { en: "Your students’ comments are ready to read.", zh: "学生给您的评语已发布，可以查看了。" };
  const untold = new Map<string, number>();
  for (const { campaignId, teacherId } of released) {
    if (teacherId !== null) untold.set(`/feedback?campaign=${campaignId}&teacher=${teacherId}`, teacherId);
  }
  const told = await select<{ path: string }>(
    tx,
    sql`select path from reminders
        where person_id = any(${sql.param([...untold.values()])}::int[]) and text->>'en' = ${text.en}`,
  );
  for (const { path } of told) untold.delete(path);
  await remind(
    tx,
    [...untold].map(([path, personId]) => ({ personId, text, path })),
  );
}
