import type { Database } from "@teachline/db/connect";
import { only, select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import type { Settings } from "../installation/read-settings";
import { pairsOf, teachersOf } from "./audience";
import type { Campaign } from "./find-campaign";

export type AudienceSize = { forms: number; teachers: number; classes: number; students: number };

export async function countAudience(
  db: Database,
  plan: Pick<Campaign, "audience" | "term" | "unitId">,
  settings: Settings,
): Promise<AudienceSize> {
  if (plan.audience === "teachers") {
    const { teachers } = only(
      await select<{ teachers: number }>(
        db,
        sql`select count(*)::int as teachers from ${teachersOf(plan.unitId, settings.today)} teachers`,
      ),
    );
    return { forms: teachers, teachers, classes: 0, students: 0 };
  }
  const size = only(
    await select<AudienceSize>(
      db,
      sql`with pairs as ${pairsOf(plan, settings)}, classes as (select max(class_size) as size from pairs group by class)
          select count(*)::int as forms, count(distinct teacher_id)::int as teachers,
            (select count(*)::int from classes) as classes, (select coalesce(sum(size), 0)::int from classes) as students
          from pairs`,
    ),
  );
  return plan.audience === "students" ? { ...size, forms: 1, teachers: 0 } : size;
}
