import { integers, select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, type Person, requireRole } from "../access/actor";
import type { Context } from "../context";
import { id, page, searchText } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { compareText } from "../people/name-order";
import { pageOfIds } from "../people/page-of-ids";
import { matchesSearch, type Page } from "../people/search";
import { formsVisibleTo } from "./audience";
import { type Counts, isBehind } from "./counts";
import { findVisibleCampaign } from "./find-campaign";
import { campaignInput } from "./manage-campaign";
import { openOn } from "./status";

export const listFormsInput = campaignInput.extend({
  search: searchText,
  unitId: id.optional(),
  /** Only those that fewer than half have answered, or the teachers who have not. */
  behind: z.boolean().default(false),
  page,
  /** Every row, for a download. */
  all: z.boolean().default(false),
});

type FormCounts = Omit<Counts, "rate"> & {
  id: number;
  course: string | null;
  className: string | null;
  /** Null unless its open link works, or will. */
  linkKey: string | null;
};

/** `name` is the teacher's, or else that of the unit that the form is about. */
export type ListedForm = FormCounts & { name: string; staffId: string | null; unit: string };

export type OwnOpenForm = FormCounts & { title: string; closesOn: Day; trustsUnverified: boolean };

const LINK_KEY = sql`case when open_links and closed_at is null then link_key end as "linkKey"`;

export async function listForms(
  context: Context,
  actor: Actor,
  input: z.infer<typeof listFormsInput>,
): Promise<Page<ListedForm>> {
  const campaign = await findVisibleCampaign(context.db, actor, input.campaignId);
  const forms = sql`campaigns cross join lateral ${formsVisibleTo(actor, await readSettings(context))} forms
    join units on units.id = forms.unit_id
    left join people on people.id = teacher_id
    left join campaign_classes classes on classes.id = class_id
    where campaigns.id = ${campaign.id}`;
  const named = sql`forms.id, coalesce(people.name, units.name) as name`;
  const found = sql`(${matchesSearch(input.search)} or strpos(lower(concat_ws(' ', course, classes.name)), lower(${input.search})) > 0)`;
  const listed = sql`select ${named} from ${forms} and ${input.search ? found : sql`true`}
    and ${input.unitId ? sql`units.id = ${input.unitId}` : sql`true`} and ${input.behind ? isBehind : sql`true`} order by forms.id`;
  return pageOfIds(context.db, listed, { page: input.page, all: input.all }, (ids) =>
    select<ListedForm>(
      context.db,
      sql`select ${named}, staff_id as "staffId", units.name as unit, course, classes.name as "className",
            expected, answered, unverified, ${LINK_KEY}
          from ${forms} and forms.id = any(${integers(ids)})`,
    ),
  );
}

/** The forms that students are now answering about this teacher. Their codes are not for the teacher. */
export async function listOwnOpenForms(context: Context, actor: Person): Promise<OwnOpenForm[]> {
  requireRole(actor, "teacher");
  const { today } = await readSettings(context);
  const forms = await select<OwnOpenForm>(
    context.db,
    sql`select forms.id, title, closes_on as "closesOn", course, classes.name as "className",
          expected, verified + unverified * trusts_unverified::int as answered, unverified,
          trusts_unverified as "trustsUnverified", ${LINK_KEY}
        from student_forms forms
        join campaigns on campaigns.id = forms.campaign_id and ${openOn(today)}
        join campaign_classes classes on classes.id = class_id
        where teacher_id = ${actor.id}`,
  );
  const label = ({ closesOn, course, className }: OwnOpenForm): string => `${closesOn} ${course} ${className}`;
  return forms.sort((a, b) => compareText(label(a), label(b)) || a.id - b.id);
}
