import { select } from "@teachline/db/query";
import { itemsOf } from "@teachline/domain/form/form";
import { type SQL, sql } from "drizzle-orm";
import { readAttempt } from "../assessment/quiz/read-attempt";
import { LAST_DAY } from "../campaign/status";
import { hasDispute } from "../dispute/marks";
import { readFeedbackReport } from "../feedback-report/read-feedback-report";
import { readRollUp } from "../feedback-report/roll-up";
import { nameOf, pagesOf, rowsOf, type Section } from "./section";

const IS_OWN_FORM = "(records.author_id = records.teacher_id and records.import_id is null)";

/** As on its page, a form that someone else withdrew keeps its content from the teacher: it may have been about another. */
const ifStanding = (value: string): SQL =>
  sql.raw(`case when records.voided_at is null or ${IS_OWN_FORM} then ${value} end`);

/** Likewise a void rating, unless they disputed it. Void feedback beside its replacement could give one student away. */
const ifReadable = (value: string): SQL =>
  sql`case when evidence.voided_at is null or ${sql.raw(IS_OWN_FORM)}
    or (evidence.source <> 'feedback' and ${hasDispute("upheld")}) then ${sql.raw(value)} end`;

const ownRecords = (id: number): SQL => sql`records where records.teacher_id = ${id}`;

export const EVIDENCE_SECTIONS: Section[] = [
  {
    name: "evidence",
    about: [
      "Each rating, from 0 to 100 and as it was given, and each day’s count of platform actions. A voided row no longer counts",
      "每条评分（0 至 100 的换算值及原始分）和每天的平台操作次数；已作废的行不再计入",
    ],
    covers: ["evidence.teacher_id"],
    batches: pagesOf(
      ["day", "id"],
      (id) => sql`select evidence.day, evidence.id, evidence.source, target as keyword, ${ifReadable("value")} as value,
          ${ifReadable("score")} as score, min, max, coalesce((select name from people where lower(staff_id) = lower(rater)), rater) as rater,
          record_id as form_id, evidence.import_id is not null as imported, evidence.created_at, evidence.voided_at
        from evidence left join records on records.id = record_id where evidence.teacher_id = ${id}`,
    ),
  },
  {
    name: "forms",
    about: [
      "Your self-assessments, and the observation sheets and reviews about you",
      "您的自评，以及关于您的听课记录和评审",
    ],
    covers: ["records.teacher_id", "observation_notes", "observation_replies"],
    batches: pagesOf(
      ["day", "id"],
      (id) => sql`select day, id, source, ${nameOf("author_id")} as author, instrument_id, instrument_version,
          ${ifStanding("answers")} as answers, ${ifStanding("note")} as note, ${ifStanding("mentions")} as keyword_weights,
          ${ifStanding("(select notes from observation_notes where record_id = records.id)")} as timed_notes,
          (select text from observation_replies where record_id = records.id) as your_reply, shared, created_at, voided_at
        from ${ownRecords(id)}`,
    ),
  },
  {
    name: "questions",
    about: ["The wording of the questions in those forms, and in your interviews", "上述表单及访谈中各题的题干"],
    covers: [],
    async *batches({ db }, { id }) {
      const used = await select<{ id: string; version: number; form: string }>(
        db,
        sql`select id, version, form from instruments where kind <> 'quiz' and (id, version) in (
              select instrument_id, instrument_version from ${ownRecords(id)}
              union select guide_id, guide_version from interviews where teacher_id = ${id}) order by 1, 2`,
      );
      yield used.flatMap((one) =>
        itemsOf(JSON.parse(one.form)).map((item) => ({
          instrument_id: one.id,
          instrument_version: one.version,
          question_id: item.id,
          text: item.text,
          options: "options" in item ? item.options.map(({ id, text }) => ({ id, text })) : null,
        })),
      );
    },
  },
  {
    name: "platform-actions",
    about: ["Your actions on the learning platform", "您在教学平台上的操作"],
    covers: ["log_actions.teacher_id"],
    batches: pagesOf(
      ["day", "occurred_at", "id"],
      (id) => sql`select day, occurred_at, action, fingerprint as id from log_actions where teacher_id = ${id}`,
    ),
  },
  {
    name: "observed-lessons",
    about: ["The arranged visits to your lessons that have been made", "已完成的听课安排"],
    covers: ["observation_assignments.teacher_id"],
    batches: rowsOf(
      (id) => sql`select term, course, class, ${nameOf("observer_id")} as observer, record_id as form_id
        from observation_assignments where teacher_id = ${id} and record_id is not null order by term, id`,
    ),
  },
  {
    name: "visits-due",
    about: ["How many visits you were to have in each term", "每学期应被听课的次数"],
    covers: ["observation_quotas.teacher_id"],
    batches: rowsOf((id) => sql`select term, visits from observation_quotas where teacher_id = ${id} order by 1`),
  },
  {
    name: "interviews",
    about: ["The notes of your interviews", "您的访谈记录"],
    covers: ["interviews.teacher_id"],
    batches: rowsOf(
      (
        id,
      ) => sql`select day, ${nameOf("interviewer_id")} as interviewer, guide_id, guide_version, answers, notes, suggestions, mentions,
          shared, record_id as form_id from interviews where teacher_id = ${id} and withdrawn_at is null order by day, created_at`,
    ),
  },
  {
    name: "submissions",
    about: [
      "What you submitted for assessment. Each file is in files/, under its id",
      "您提交的测评材料；文件位于 files/ 下以其 id 命名的文件夹中",
    ],
    covers: ["submissions.teacher_id", "submission_files"],
    batches: rowsOf(
      (id) => sql`select id, created_at, kind, title, note, keywords, url, issuer, issued_on, file_name, status,
          ${nameOf("coalesce(reviewer_id, observer_id)")} as reviewer, return_reason, decided_at, record_id as form_id
        from submissions where teacher_id = ${id} order by created_at`,
    ),
  },
  {
    name: "quizzes",
    about: ["Your quiz attempts, without the right answers", "您的测验（不含正确答案）"],
    covers: ["quiz_attempts.teacher_id"],
    async *batches(context, person) {
      const attempts = await select<{ id: string; startedAt: string }>(
        context.db,
        sql`select id, to_json(started_at) as "startedAt" from quiz_attempts where teacher_id = ${person.id} order by started_at`,
      );
      for (const { id, startedAt } of attempts) {
        const { status, form, result } = await readAttempt(context, person, { id });
        yield [{ id, started_at: startedAt, title: form.title, status, questions: itemsOf(form), result }];
      }
    },
  },
  {
    name: "disputes",
    about: ["The evidence that you disputed, and what was decided", "您提出的异议及处理结果"],
    covers: ["disputes.teacher_id"],
    batches: rowsOf(
      (
        id,
      ) => sql`select created_at, day, source, target as keyword, reason, status, closed_at, ${nameOf("settled_by")} as settled_by, decision
        from disputes where teacher_id = ${id} order by id`,
    ),
  },
  {
    name: "feedback-forms",
    about: ["The forms on which students were asked about your teaching", "面向您所授班级的评教表单"],
    covers: ["student_forms.teacher_id"],
    batches: rowsOf(
      (
        id,
      ) => sql`select title as campaign, opens_on, ${LAST_DAY} as closes_on, course, (select name from campaign_classes where id = class_id) as class,
          expected as students_asked from student_forms join campaigns on campaigns.id = campaign_id where teacher_id = ${id} order by student_forms.id`,
    ),
  },
  {
    name: "feedback-reports",
    about: [
      "Your reports of closed student feedback, as their page shows them",
      "已结束的学生评教报告（与页面所示相同）",
    ],
    covers: ["feedback_results.teacher_id"],
    async *batches(context, person) {
      const reports = await select<{ campaignId: number; unverified: boolean }>(
        context.db,
        sql`select distinct campaign_id as "campaignId", not counted as unverified from feedback_results where teacher_id = ${person.id} order by 1, 2`,
      );
      for (const scope of reports) {
        const own = { ...scope, teacherId: person.id };
        const { campaign, turnout, figures } = await readFeedbackReport(context, person, own);
        const courses = await readRollUp(context, person, { ...own, kind: "courses", search: "", page: 1, all: true });
        const { title, closesOn } = campaign;
        yield [
          {
            campaign: title,
            closed_on: closesOn,
            counted: !scope.unverified,
            responses: turnout.responses,
            overall: figures?.overall,
            courses: courses.rows.map(({ name, responses, rate, score }) => ({ name, responses, rate, score })),
            figures,
          },
        ];
      }
    },
  },
  {
    name: "feedback-comments",
    about: ["Students’ comments that a moderator has released", "经审核后发布的学生评语"],
    covers: ["feedback_comments"],
    batches: rowsOf(
      (id) => sql`select title as campaign, course, item_id as question_id, coalesce(masked, text) as comment
        from feedback_comments join feedback_results on feedback_results.id = result_id join campaigns on campaigns.id = campaign_id
        where teacher_id = ${id} and status = 'released' order by campaign_id, feedback_comments.id`,
    ),
  },
];
