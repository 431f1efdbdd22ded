import { only, select } from "@teachline/db/query";
import type { SubmissionKind, SubmissionStatus } from "@teachline/domain/assessment";
import { nearestPage } from "@teachline/domain/paging";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Person } from "../access/actor";
import { ownSubmissions, submissionsReviewableBy } from "../access/submissions";
import type { Context } from "../context";
import { page } from "../inputs";
import { type NamedPerson, namedPerson } from "../observation/named-person";
import { PAGE_SIZE, type Page } from "../people/search";

/** `waiting` and `decided` are other people's, which the actor may review. */
export const listSubmissionsInput = z.object({ list: z.enum(["own", "waiting", "decided"]), page });

export type ListedSubmission = {
  id: string;
  kind: SubmissionKind;
  title: string;
  keywords: string[];
  status: Exclude<SubmissionStatus, "withdrawn">;
  teacher: NamedPerson;
  observer: NamedPerson | null;
  reviewer: NamedPerson | null;
  createdAt: string;
  decidedAt: string | null;
};

/** The columns of a `ListedSubmission`, from `submissions`. */
export const LISTED_COLUMNS = sql`submissions.id, kind, title, keywords, status,
  ${namedPerson(sql`submissions.teacher_id`)} as teacher, ${namedPerson(sql`submissions.observer_id`)} as observer,
  ${namedPerson(sql`submissions.reviewer_id`)} as reviewer,
  to_json(submissions.created_at) as "createdAt", to_json(decided_at) as "decidedAt"`;

/** The queue has the longest wait first, and the other lists the newest. */
export async function listSubmissions(
  { db }: Context,
  actor: Person,
  input: z.infer<typeof listSubmissionsInput>,
): Promise<Page<ListedSubmission>> {
  const { where, order } = {
    own: { where: ownSubmissions(actor), order: sql`created_at desc` },
    waiting: { where: sql`status = 'waiting' and ${submissionsReviewableBy(actor)}`, order: sql`created_at` },
    decided: { where: sql`status <> 'waiting' and ${submissionsReviewableBy(actor)}`, order: sql`decided_at desc` },
  }[input.list];
  const { total } = only(
    await select<{ total: number }>(db, sql`select count(*)::int as total from submissions where ${where}`),
  );
  const shown = nearestPage(input.page, total, PAGE_SIZE);
  const rows = await select<ListedSubmission>(
    db,
    sql`select ${LISTED_COLUMNS} from submissions where ${where}
        order by ${order}, id limit ${PAGE_SIZE} offset ${(shown - 1) * PAGE_SIZE}`,
  );
  return { rows, total, page: shown, pageSize: PAGE_SIZE };
}
