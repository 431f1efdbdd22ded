import { randomUUID } from "node:crypto";
import { select } from "@teachline/db/query";
import { addDays } from "@teachline/domain/calendar";
import { INTERVIEW_GUIDE } from "@teachline/domain/instruments";
import { sql } from "drizzle-orm";
import { loadPerson, type Person } from "../access/actor";
import { isObservable } from "../access/visibility";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { confirmInterview } from "../interview/confirm-interview";
import { shareInterview } from "../interview/share-interview";
import { storeInterview } from "../interview/store-interview";
import { loadIdOf } from "./simulated-people";

const IN_ENGLISH = {
  "recent-lesson":
    "Opened a lesson on torque settings with three live polls in Mentimeter. Half the class chose the same wrong answer, so the demonstration was repeated.",
  made: "A set of six screencasts on reading wiring diagrams, recorded with OBS Studio. Captions were added after a student asked for them.",
  "outside-class": "One screencast is the pre-class task each week. About two thirds watch it in time.",
  next: "Would like to try a simulator for the faults that are unsafe to set up in the workshop.",
};
const IN_CHINESE = {
  "recent-lesson": "实训课先让学生在虚拟仿真软件里走一遍装夹流程，再上机床。课中用雨课堂发起投票，检查安全要点。",
  made: "把往届的典型错误整理成题库，共两百多道题。另外录了八个微课，每个不超过六分钟。",
  knowing: "每周看一次学习报表，连续两周没完成课前任务的学生会单独谈话。",
  responsible: "允许学生用大模型查资料，但报告里要写明用在了哪里。",
};
const UNCONFIRMED = {
  "recent-lesson":
    "Group work on a costing exercise, with each group editing one sheet in Google Docs. Ended with an exit ticket of two questions.",
  "went-wrong": "The interactive whiteboard froze during an open day. Now keeps the slides on a stick as well.",
  trade: "Rewrote two case studies with a local employer. 企业导师参与了教学案例的审核。",
  responsible: "Has never used ChatGPT in class, and is unsure what to say about plagiarism.",
};
const SIMULATED = "This interview is simulated. 本访谈为模拟内容。";

let segmenter: Intl.Segmenter | undefined;

// The runtime's own, coarser word breaks spare the demo's start-up the memory of Jieba's dictionary.
function splitWords(text: string): string[] {
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  return [...segmenter.segment(text.toLowerCase())].flatMap((part) => (part.isWordLike ? part.segment : []));
}

/** By the demo's observer: two of the demo's teacher, of which one is shared, and one of a colleague to confirm. */
export async function seedInterviews(context: Context, personas: { observer: string; teacher: string }): Promise<void> {
  const { db } = context;
  const { today } = await readSettings(context);
  const idOf = await loadIdOf(db);
  const observer = (await loadPerson(db, idOf(personas.observer))) as Person;
  const teacher = (await loadPerson(db, idOf(personas.teacher))) as Person;

  async function interview(teacherId: number, daysAgo: number, answers: Record<string, string>): Promise<string> {
    const [id, day] = [randomUUID(), addDays(today, -daysAgo)];
    const notes = { id, teacherId, interviewerId: observer.id, day, guide: INTERVIEW_GUIDE, answers, notes: SIMULATED };
    await storeInterview(context, observer, notes, splitWords);
    return id;
  }

  const earlier = await interview(teacher.id, 200, IN_CHINESE);
  await confirmInterview(context, observer, {
    id: earlier,
    ratings: { "workshop-simulation": 3, "interactive-polling": 3, "question-banks": 4, screencasting: 3 },
  });
  await shareInterview(context, teacher, { id: earlier, shared: true });
  await confirmInterview(context, observer, {
    id: await interview(teacher.id, 12, IN_ENGLISH),
    ratings: { "interactive-polling": 4, screencasting: 4, "flipped-classroom": 3, "accessible-materials": 2 },
  });

  const others = sql`select id from people where ${isObservable} and id not in ${[observer.id, teacher.id]}`;
  for (const { id } of await select<{ id: number }>(db, sql`${others} order by staff_id limit 1`)) {
    await interview(id, 1, UNCONFIRMED);
  }
}
