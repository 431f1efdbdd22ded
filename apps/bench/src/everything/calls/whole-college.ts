import type { Database } from "@teachline/db/connect";
import { only, select } from "@teachline/db/query";
import { LESSON_OBSERVATION } from "@teachline/domain/instruments";
import { sql } from "drizzle-orm";
import { TODAY } from "../clock";
import type { RoleTable } from "./role-tables";

/** One call gives at most 100,000 codes. */
const CLASSES_WITH_CODES = 3000;

/** The largest stored thing of each kind. */
export type Largest = Record<"unitId" | "closedCampaignId" | "openCampaignId", number> &
  Record<"assignmentId" | "observerId" | "teacherId" | "leaverId", number> &
  Record<"commentId" | "closedTerm", string> &
  Record<"observerIds" | "departmentIds" | "classIds", number[]>;

export async function findLargest(db: Database): Promise<Largest> {
  const person = (staffId: string) => sql`(select id from people where staff_id = ${staffId})`;
  const query = sql`select root_unit_id as "unitId", closed.id as "closedCampaignId",
      open.id as "openCampaignId",
      array(select id from campaign_classes where campaign_id = open.id order by id limit ${CLASSES_WITH_CODES}) as "classIds",
      (select min(id) from observation_assignments where record_id is null and cancelled_at is null and observer_id = ${person("O1")}) as "assignmentId",
      ${person("O1")} as "observerId", ${person("007")} as "teacherId", ${person("L001")} as "leaverId",
      (select feedback_comments.id from feedback_comments join feedback_results on feedback_results.id = result_id
       where campaign_id = closed.id and status = 'waiting' limit 1) as "commentId",
      (select max(first_day) from closed_terms) as "closedTerm",
      array(select person_id from grants join memberships using (person_id) where role = 'observer' and until_day is null
            and person_id <> ${person("007")}) as "observerIds",
      array(select id from units where cardinality(path) = 3) as "departmentIds"
    from settings, (select min(id) as id from campaigns where audience = 'classes' and closed_at is null) open,
      (select max(id) as id from campaigns where audience = 'classes' and closed_at is not null) closed`;
  return only(await select<Largest>(db, query));
}

export type Enlarged = { role?: string; input?: (largest: Largest) => object };

const each = (paths: string[], change: Enlarged): Record<string, Enlarged> =>
  Object.fromEntries(paths.map((path) => [path, change]));
const under = (router: string, names: string): string[] => names.split(" ").map((name) => `${router}.${name}`);
const asAdministrator = (input?: Enlarged["input"]): Enlarged => ({ role: "administrator", input });

const closed = ({ closedCampaignId }: Largest) => ({ campaignId: closedCampaignId });
const open = ({ openCampaignId }: Largest) => ({ campaignId: openCampaignId });
const LAST_DAY = "2026-12-15";

/**
 * A role table's calls are made by the administrator where they may be, and about the root unit. These take the place
 * of the calls that would still be about something small.
 */
export const ENLARGED: Record<string, Enlarged> = {
  ...each(under("campaign", "read forms classes remind close extend"), { input: open }),
  "campaign.edit": { input: (all) => ({ ...open(all), title: "Feedback", opensOn: "2026-11-16", closesOn: LAST_DAY }) },
  "campaign.codes": { input: (all) => ({ ...open(all), classIds: all.classIds }) },
  "campaign.repeat": { input: (all) => ({ ...open(all), repeats: true }) },
  ...each(under("feedbackReport", "read comments mentions"), { input: closed }),
  "feedbackReport.rollUp": { input: (all) => ({ ...closed(all), kind: "teachers" }) },
  ...each(under("moderation", "tagger queue"), asAdministrator()),
  "moderation.comments": asAdministrator((all) => ({ ...closed(all), status: "waiting" })),
  "moderation.confirmMasks": asAdministrator(({ commentId }) => ({ comments: [{ id: commentId, masks: [] }] })),
  "moderation.decide": asAdministrator(({ commentId }) => ({ id: commentId, from: "waiting", to: "withheld" })),
  "moderation.releaseUnflagged": asAdministrator(closed),
  ...each(under("observation", "preview assign"), {
    input: ({ unitId, observerIds }) => ({
      unitId,
      observerIds,
      term: TODAY,
      instrument: { id: LESSON_OBSERVATION.id, version: LESSON_OBSERVATION.version },
      dueOn: LAST_DAY,
      quota: 2,
      cap: 40,
      doubleShare: 0.1,
    }),
  }),
  "observation.reassign": { input: ({ assignmentId: id, observerId }) => ({ id, observerId, dueOn: LAST_DAY }) },
  "observation.cancel": { input: ({ assignmentId: id }) => ({ id }) },
  "assessment.withdrawReview": { role: "head" },
  "audit.export": { input: () => ({ from: "2026-10-01", to: "2026-10-31" }) },
  "dispute.list": { input: () => ({ list: "open" }) },
  "pathway.fromUnits": {
    input: ({ departmentIds, closedTerm }) => ({ title: "Units", unitIds: departmentIds, from: closedTerm, to: TODAY }),
  },
  "report.checkClosing": { input: () => ({ term: "2025-10-01" }) },
  "report.closeTerm": { input: () => ({ term: "2025-10-01" }) },
  ...each(under("report", "teachers cohort"), { input: ({ unitId }) => ({ unitId, term: TODAY }) }),
  "report.teacher": { input: ({ teacherId }) => ({ teacherId, term: TODAY }) },
  "export.scores": { input: ({ unitId }) => ({ unitId }) },
  ...each(under("erasure", "preview confirm"), { input: ({ leaverId }) => ({ personId: leaverId, staffId: "L001" }) }),
};

const nothing = async () => ({});

/** In place of preparations that the filled college makes needless, or that need a college of their own. */
export const PREPARATIONS: Record<string, RoleTable["prepare"]> = {
  campaign: nothing,
  "feedback-report": nothing,
  report: nothing,
  async core({ visitors, unitId }) {
    const created = await visitors.administrator?.mutation("unit.create", { parentId: unitId, name: "Empty" });
    return { emptyUnitId: (created as { id: number }).id };
  },
  observation: async ({ college }) => ({ observationId: (await college.observe("007", "2026-11-10", 3)).id }),
};

/** Others need what these use up. */
export const LAST = ["campaign.close"];

/**
 * Mutations that can be timed several times over, like queries. A file is read in a child process that ends when idle, so
 * a single call would include its start only on a college so large that the calls before it took a minute.
 */
export const REPEATABLE = ["pathway.fromFile", "export.scores"];

export const BULK = [
  ...under("campaign", "create codes remind close delete"),
  ...under("observation", "preview assign remind"),
  ...under("export", "scores"),
  "audit.export",
  "erasure.confirm",
  "erasure.preview",
  "invitation.create",
  "moderation.releaseUnflagged",
  "pathway.fromUnits",
  "report.closeTerm",
];

/** Why each of these procedures is not timed. */
export const UNTIMED_PROCEDURES: Record<string, string> = {
  ...Object.fromEntries(under("demo", "enter studentCode").map((path) => [path, "only the demo has it"])),
  ...Object.fromEntries(
    [
      "setup.createAdministrator",
      "session.giveCode",
      ...under("invitation", "inspect accept"),
      ...under("reset", "inspect accept"),
    ].map((path) => [path, "needs a one-time link or code"]),
  ),
  "textModel.fetchEncoder": "downloads from the model hub",
};
