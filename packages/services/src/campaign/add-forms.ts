import type { Database } from "@teachline/db/connect";
import { batch, select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { randomKey } from "../feedback/keys";
import type { Settings } from "../installation/read-settings";
import { pairsOf } from "./audience";
import type { Campaign } from "./find-campaign";

export type Added = { classes: number; forms: number };

/**
 * Gives a student campaign the classes and forms that the teaching table calls for and that it lacks.
 * Nothing is taken away and no class shrinks, since codes may have been handed out.
 */
export async function addForms(tx: Database, campaign: Campaign, settings: Settings): Promise<Added> {
  const pairs = pairsOf(campaign, settings);
  const classes = await select(
    tx,
    sql`insert into campaign_classes (campaign_id, name, size)
        select ${campaign.id}, class, max(class_size) from ${pairs} pairs group by class order by class
        on conflict (campaign_id, name) do update set size = excluded.size where excluded.size > campaign_classes.size
        returning id`,
  );
  const add = campaign.audience === "classes" ? addPairForms : addUnitForm;
  return { classes: classes.length, forms: await add(tx, campaign, settings) };
}

type Pair = { classId: number; teacherId: number; course: string; unitId: number; size: number; formId: number | null };

async function addPairForms(tx: Database, campaign: Campaign, settings: Settings): Promise<number> {
  const pairs = await select<Pair>(
    tx,
    sql`select classes.id as "classId", pairs.teacher_id as "teacherId", pairs.course, pairs.unit_id as "unitId",
          class_size as size, forms.id as "formId"
        from ${pairsOf(campaign, settings)} pairs
        join campaign_classes classes on classes.campaign_id = ${campaign.id} and classes.name = pairs.class
        left join student_forms forms
          on forms.class_id = classes.id and forms.teacher_id = pairs.teacher_id and forms.course = pairs.course
        where forms.id is null or forms.expected < class_size
        order by classes.id, pairs.course, pairs.teacher_id`,
  );
  const missing = pairs.filter((pair) => pair.formId === null);
  const grown = pairs.filter((pair) => pair.formId !== null);
  await tx.execute(
    sql`insert into student_forms (campaign_id, class_id, teacher_id, course, unit_id, expected, link_key)
        select ${campaign.id}, * from ${batch(missing, {
          class_id: ["int", (pair) => pair.classId],
          teacher_id: ["int", (pair) => pair.teacherId],
          course: ["text", (pair) => pair.course],
          unit_id: ["int", (pair) => pair.unitId],
          expected: ["int", (pair) => pair.size],
          link_key: ["text", () => randomKey("link")],
        })}`,
  );
  await tx.execute(
    sql`update student_forms set expected = size
        from ${batch(grown, { form_id: ["int", (pair) => pair.formId], size: ["int", (pair) => pair.size] })}
        where id = form_id`,
  );
  return missing.length;
}

async function addUnitForm(tx: Database, campaign: Campaign): Promise<number> {
  const expected = sql`(select coalesce(sum(size), 0) from campaign_classes where campaign_id = ${campaign.id})`;
  const kept = await tx.execute(
    sql`update student_forms set expected = ${expected} where campaign_id = ${campaign.id}`,
  );
  if (kept.rowCount) return 0;
  await tx.execute(
    sql`insert into student_forms (campaign_id, unit_id, expected, link_key)
        values (${campaign.id}, ${campaign.unitId}, ${expected}, ${randomKey("link")})`,
  );
  return 1;
}
