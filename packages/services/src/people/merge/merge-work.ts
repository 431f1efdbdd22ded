import { select } from "@teachline/db/query";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { between, dropTwins, type MergeRule, twins } from "./merging";

const campaigns: MergeRule = {
  clears: ["campaign_teachers.teacher_id"],
  async run(merging) {
    const [open] = await select<{ title: string }>(
      merging.tx,
      sql`select title from campaigns, student_forms theirs,
            ${twins(merging, "student_forms", "teacher_id", ["campaign_id", "class_id", "course"])}
            and campaigns.id = ours.campaign_id and closed_at is null`,
    );
    if (open) {
      throw new Refusal("conflict", {
        en: `In “${open.title}”, one class is asked about both records for one course. Merge them once that campaign is closed or deleted.`,
        zh: `在“${open.title}”中，同一班级要就同一课程评价这两条记录。请在该调查结束或删除后再合并。`,
      });
    }
    await merging.tx.execute(
      sql`with dropped as (
            delete from campaign_teachers theirs using ${twins(merging, "campaign_teachers", "teacher_id", ["campaign_id"])}
            returning theirs.*)
          update campaign_teachers ours set answered_on = least(ours.answered_on, dropped.answered_on),
            reminded_on = greatest(ours.reminded_on, dropped.reminded_on)
          from dropped where ours.campaign_id = dropped.campaign_id and ours.teacher_id = ${merging.kept.id}`,
    );
  },
};

const teaching: MergeRule = {
  clears: ["teaching.teacher_id", "courses.teacher_id"],
  async run(merging) {
    const pair = ["term", "class", "course"];
    await merging.tx.execute(
      sql`insert into teaching_claims (teaching_id, import_id, class_size, size_before)
          select ours.id, claims.import_id, ours.class_size, ours.class_size
          from teaching_claims claims, teaching theirs, ${twins(merging, "teaching", "teacher_id", pair)}
            and claims.teaching_id = theirs.id
          on conflict do nothing`,
    );
    await dropTwins(merging, "teaching", "teacher_id", pair);
    const course = ["term", "name", "class_name"];
    await merging.tx.execute(
      sql`update activities set course_id = ours.id
          from courses theirs, ${twins(merging, "courses", "teacher_id", course)} and course_id = theirs.id`,
    );
    await dropTwins(merging, "courses", "teacher_id", course);
  },
};

const observations: MergeRule = {
  clears: [
    "observation_assignments.teacher_id",
    "observation_assignments.observer_id",
    "observation_quotas.teacher_id",
  ],
  async run(merging) {
    const { tx, kept, other } = merging;
    await tx.execute(sql`delete from observation_assignments where ${between(merging, "teacher_id", "observer_id")}`);
    // Of two seats at one visit, a completed one stays.
    await tx.execute(
      sql`update observation_assignments set cancelled_at = now() where id in (
            select id from (
              select id, row_number() over (partition by visit_id order by record_id is null, observer_id = ${other.id}) as place
              from observation_assignments where observer_id in (${kept.id}, ${other.id}) and cancelled_at is null) ranked
            where place > 1)`,
    );
    await dropTwins(merging, "observation_quotas", "teacher_id", ["term"]);
  },
};

const submissions: MergeRule = {
  clears: ["submissions.teacher_id", "submissions.observer_id", "submissions.reviewer_id"],
  async run(merging) {
    await merging.tx.execute(
      sql`update submissions set status = 'waiting', reviewer_id = null, record_id = null, decided_at = null
          where ${between(merging, "teacher_id", "reviewer_id")} and record_id is not null`,
    );
    await merging.tx.execute(
      sql`update submissions set observer_id = null where ${between(merging, "teacher_id", "observer_id")}`,
    );
  },
};

export const WORK_RULES = [campaigns, teaching, observations, submissions];
