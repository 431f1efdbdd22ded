import { select } from "@teachline/db/query";
import type { DemoCollege } from "@teachline/simulation/demo-college";
import { sql } from "drizzle-orm";
import { loadPerson, type Person } from "../access/actor";
import type { Context } from "../context";
import { appointModerator } from "../moderation/appoint-moderator";
import { readQueue } from "../moderation/read-queue";
import { remindModerators } from "../moderation/remind-moderators";
import { storeReleased } from "../moderation/store-released";
import { loadIdOf } from "./simulated-people";

/** Added to the latest campaign, for the moderator to find masked or flagged once the tagger has read them. */
const NAMING = [
  "Sam Example did most of our group's work, and Alex Sample got the same mark.",
  "Mr Example explained the same topic better last year.",
  "The notes are at https://example.org/notes if anyone wants them.",
  "张某某上课总是帮我调设备，非常感谢。",
  "李老师用雨课堂讲得更清楚，可以参考一下。",
  "有不懂的可以加微信 example_2024，我整理了笔记。",
  "Les vidéos avant le cours sont très utiles, mais il y a trop de devoirs.",
];

/** The head and the administrator moderate. Of the latest campaign, the flagged comments and a third of the rest wait. */
export async function seedModeration(context: Context, { personas }: DemoCollege): Promise<void> {
  const { db } = context;
  const idOf = await loadIdOf(db);
  const administrator = (await loadPerson(db, idOf(personas.administrator))) as Person;
  const posts = await select<{ personId: number; unitId: number }>(
    db,
    sql`select person_id as "personId", unit_id as "unitId" from grants
        where (person_id, role) in ((${administrator.id}, 'administrator'), (${idOf(personas.head)}, 'head'))`,
  );
  for (const post of posts) await appointModerator(context, administrator, post);

  const [latest] = await readQueue(context, administrator);
  // Their appointment is no news to them.
  await db.execute(sql`delete from reminders where path = '/moderation' or path like '/feedback?%&teacher=%'`);
  if (!latest) return;
  // No tagger runs yet. The server's reads all of these when it starts.
  const teacherId = idOf(personas.teacher);
  const decided = await select<{ id: string; text: string }>(
    db,
    sql`select feedback_comments.id, text from feedback_comments join feedback_results on feedback_results.id = result_id
        where flags = '{}' and (campaign_id = ${latest.id} and teacher_id % 3 = (${teacherId} + 1) % 3) is not true`,
  );
  await storeReleased(
    db,
    decided.map((comment) => ({ ...comment, masks: [] })),
  );
  await db.execute(
    sql`update feedback_comments set status = 'withheld' from feedback_results
        where feedback_results.id = result_id and campaign_id <> ${latest.id} and status = 'waiting'`,
  );
  await db.execute(
    sql`insert into feedback_comments (result_id, item_id, text)
        select result_id, item_id, naming from unnest(${sql.param(NAMING)}::text[]) naming, (
          select result_id, item_id from feedback_comments join feedback_results on feedback_results.id = result_id
          where campaign_id = ${latest.id} order by teacher_id = ${teacherId} desc, result_id, item_id limit 1) place`,
  );
  await remindModerators(db, latest.id);
}
