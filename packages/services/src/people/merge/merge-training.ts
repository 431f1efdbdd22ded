import { sql } from "drizzle-orm";
import { dropTwins, type MergeRule, twins } from "./merging";

export const TRAINING_RULE: MergeRule = {
  clears: ["training_enrolments.teacher_id", "training_goals.teacher_id", "training_mentors.teacher_id"],
  async run(merging) {
    // Of two places in one run, the one that got further stays.
    await merging.tx.execute(
      sql`delete from training_enrolments where id in (
            select ours.id from training_enrolments theirs, ${twins(merging, "training_enrolments", "teacher_id", ["subject"])}
              and ours.status <> 'completed' and (theirs.status = 'completed' or ours.status = 'invited'))`,
    );
    await dropTwins(merging, "training_enrolments", "teacher_id", ["subject"]);
    await dropTwins(merging, "training_goals", "teacher_id", ["target"]);
    await dropTwins(merging, "training_mentors", "teacher_id", ["keyword"]);
  },
};
