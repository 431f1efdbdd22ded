import type { Database } from "@teachline/db/connect";
import { batch, select } from "@teachline/db/query";
import type { Entity } from "@teachline/domain/entities";
import { masksBetween } from "@teachline/domain/mask-text";
import { CHARS_PER_CALL, type ModelLabel } from "@teachline/domain/text-models";
import { sql } from "drizzle-orm";
import type { Context } from "../context";
import { findMentions } from "../mention/find-mentions";
import { reachesTagger } from "../mention/in-background";
import { chooseTextModel } from "../text-model/choose-text-model";
import { intoCalls } from "../text-model/into-calls";
import { tagTexts } from "../text-model/tag-texts";
import { labelOf, type TextInference } from "../text-model/text-inference";
import { announceModeration } from "./announce-moderation";
import { loadNameIndex, type NameIndex } from "./roster-names";
import { screenComment } from "./screen-comment";

const COMMENTS_PER_READ = 500;

/**
 * Has the tagger read every comment that it has not, those that wait first. Otherwise they go in the random order of
 * their ids, so that the writes keep no trace of who answered when. A comment has no ratings beside it to pass on.
 */
export async function tagComments(context: Context, inference: TextInference, signal?: AbortSignal): Promise<void> {
  const { db } = context;
  let names: NameIndex | undefined;
  await reachesTagger(async () => {
    while (true) {
      const due = await select<{ id: string; text: string }>(
        db,
        sql`select id, text from feedback_comments where tagged_by is null order by status, id limit ${COMMENTS_PER_READ}`,
      );
      if (due.length === 0) return;
      const model = await chooseTextModel(context, inference, "entities");
      names ??= await loadNameIndex(db);
      for (const some of intoCalls(due, CHARS_PER_CALL[model.size])) {
        if (signal?.aborted) return;
        const texts = [...new Set(some.map(({ text }) => text))].map((text) => ({ text }));
        const found = await tagTexts(inference, model, texts, "bulk");
        const entities = new Map(texts.map(({ text }, place) => [text, found[place] as Entity[]]));
        const ids = some.map(({ id }) => id);
        await storeTagging(db, ids, { model: labelOf(model), entities, names });
      }
    }
  });
}

type Tagging = { model: ModelLabel; entities: Map<string, Entity[]>; names: NameIndex };
type Untagged = { id: string; text: string; masked: string | null; teacher: string | null } & {
  campaignId: number;
  /** Whose report it is in already. */
  readerId: number | null;
};

/** It changes no decision and no released word, though a moderator may have been quicker than the tagger. */
async function storeTagging(db: Database, ids: string[], { model, entities, names }: Tagging): Promise<void> {
  await db.transaction(async (tx) => {
    const comments = await select<Untagged>(
      tx,
      sql`select feedback_comments.id, text, masked, people.name as teacher, campaign_id as "campaignId",
            case when status = 'released' then teacher_id end as "readerId"
          from feedback_comments join feedback_results on feedback_results.id = result_id
          left join people on people.id = teacher_id
          where feedback_comments.id = any(${sql.param(ids)}::uuid[]) and tagged_by is null
          order by feedback_comments.id for update of feedback_comments`,
    );
    const rows = comments.map((comment) => {
      const found = entities.get(comment.text) as Entity[];
      return { ...comment, ...screenComment(comment, names, found), mentions: findMentions(comment.text, found) };
    });
    await tx.execute(
      sql`update feedback_comments set tagged_by = ${JSON.stringify(model)}::jsonb, mentions = batch.mentions,
            proposed = batch.proposed, flags = string_to_array(batch.flags, ' '),
            masks = coalesce(feedback_comments.masks, batch.earlier)
          from ${batch(rows, {
            id: ["uuid", ({ id }) => id],
            mentions: ["jsonb", ({ mentions }) => JSON.stringify(mentions)],
            proposed: ["jsonb", ({ proposed }) => JSON.stringify(proposed)],
            flags: ["text", ({ flags }) => flags.join(" ")],
            earlier: ["jsonb", ({ text, masked }) => masked && JSON.stringify(masksBetween(text, masked))],
          })} where feedback_comments.id = batch.id`,
    );
    await announceModeration(
      tx,
      comments.map(({ campaignId, readerId }) => ({ campaignId, teacherId: readerId })),
    );
  });
}
