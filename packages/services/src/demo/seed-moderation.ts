import { select } from "@teachline/db/query";
import type { DemoCollege } from "@teachline/simulation/demo-college";
import { sql } from "drizzle-orm";
import { loadPerson, type Person } from "../access/actor";
import type { Context } from "../context";
import { appointModerator } from "../moderation/appoint-moderator";
import { decideComment } from "../moderation/decide-comment";
import { listComments } from "../moderation/list-comments";
import { readQueue } from "../moderation/read-queue";
import { releaseUnflagged } from "../moderation/release-unflagged";
import { remindModerators } from "../moderation/remind-moderators";
import { loadIdOf } from "./simulated-people";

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

  const [latest, ...earlier] = await readQueue(context, administrator);
  for (const { id: campaignId } of earlier) {
    await releaseUnflagged(context, administrator, { campaignId });
    const { rows } = await listComments(context, administrator, { campaignId, status: "waiting", search: "", page: 1 });
    for (const { id } of rows) await decideComment(context, administrator, { id, from: "waiting", to: "withheld" });
  }
  // What was said of the earlier campaigns is no longer news.
  await db.execute(sql`delete from reminders where path = '/moderation' or path like '/feedback?%&teacher=%'`);
  if (!latest) return;
  await releaseUnflagged(context, administrator, { campaignId: latest.id });
  await db.execute(
    sql`update feedback_comments set status = 'waiting', words = '{}' from feedback_results
        where feedback_results.id = result_id and campaign_id = ${latest.id}
        and teacher_id % 3 = (${idOf(personas.teacher)} + 1) % 3`,
  );
  await remindModerators(db, latest.id);
}
