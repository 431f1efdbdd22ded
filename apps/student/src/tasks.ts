import { type Form, textIn } from "@teachline/domain/form/form";
import type { Locale } from "@teachline/domain/locale";
import type { StudentDesk, StudentTask } from "@teachline/domain/student-protocol";
import type { Drafts, TaskRef } from "./drafts";
import type { Outbox } from "./outbox";
import { spellDay } from "./spell-day";
import { WORDS } from "./words";

export type Phone = { drafts: Drafts; outbox: Outbox };
export type Status = "new" | "started" | "waiting" | "refused" | "done";
export type Task = TaskRef & { form: Form; title: string; details: string; link?: string | null; status: Status };

/** A desk's tasks as this phone shows them. */
export function describeTasks(key: string, desk: StudentDesk, phone: Phone, locale: Locale): Task[] {
  return desk.tasks.flatMap((task) => {
    const form = desk.forms[task.form];
    if (!form) return [];
    // A course's activities differ in their form, and a student's forms in their subject.
    const [title, ...details] =
      desk.kind === "course"
        ? [
            textIn(form.title, locale),
            task.subject,
            task.className,
            task.dueOn && WORDS[locale].closesOn(spellDay(task.dueOn, locale)),
          ]
        : [task.subject, task.teacher, task.className];
    const status = statusOf(key, task, phone);
    return { key, taskId: task.id, form, link: task.link, title, details: details.filter(Boolean).join(" · "), status };
  });
}

function statusOf(key: string, { id: taskId, answered }: StudentTask, { drafts, outbox }: Phone): Status {
  const delivery = outbox.deliveryOf({ key, taskId })?.is;
  const stage = drafts.read({ key, taskId })?.stage;
  if (answered || delivery === "received" || stage === "received") return "done";
  if (delivery) return delivery === "refused" ? "refused" : "waiting";
  return stage ? "started" : "new";
}

/** The first task still to answer after this one, going round to the start. */
export function nextTask(tasks: Task[], taskId: number): Task | undefined {
  const at = tasks.findIndex((task) => task.taskId === taskId);
  const others = [...tasks.slice(at + 1), ...tasks.slice(0, Math.max(at, 0))];
  return others.find(({ status }) => status === "new" || status === "started");
}
