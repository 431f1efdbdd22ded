import { readKey, type StudentAnswer } from "@teachline/domain/student-protocol";
// Unlike crypto.randomUUID, this works in old browsers and on a plain http address.
import { v4 as newId } from "uuid";
import { readStored, storedNames, writeStored } from "./storage";

const PREFIX = "teachline.student.task.";
const DAY_MS = 86_400_000;
const KEPT_DAYS = { writing: 30, queued: 30, received: 200 };

export type TaskRef = Pick<StudentAnswer, "key" | "taskId">;
export type Draft = StudentAnswer & { stage: keyof typeof KEPT_DAYS; savedAtMs: number };

export type Drafts = {
  read(task: TaskRef): Draft | null;
  /** The task keeps the submission id that it was first given. */
  save(task: TaskRef, changes: Partial<Pick<Draft, "answers" | "stage">>): Draft;
  /** Erases what was answered, since phones are shared. */
  settle(task: TaskRef): void;
  /** Sent by the student and not yet received, under any key. */
  queued(): Draft[];
  /** False while the browser would not store the task's draft, which then lasts only as long as the page. */
  outlastsPage(task: TaskRef): boolean;
};

export function taskName({ key, taskId }: TaskRef): string {
  return `${PREFIX}${key}.${taskId}`;
}

/** What this phone holds of each task. Opening it drops whatever has lain too long. */
export function openDrafts(): Drafts {
  const unstored = new Map<string, Draft | null>();
  const find = (name: string): Draft | null => (unstored.has(name) ? (unstored.get(name) ?? null) : readStored(name));
  const read = (task: TaskRef): Draft | null => find(taskName(task));

  function write(name: string, draft: Draft | null): void {
    if (writeStored(name, draft)) unstored.delete(name);
    else unstored.set(name, draft);
  }

  const save: Drafts["save"] = ({ key, taskId }, changes) => {
    const { submissionId = newId(), answers = {}, stage = "writing" } = read({ key, taskId }) ?? {};
    const draft = { key, taskId, submissionId, answers, stage, ...changes, savedAtMs: Date.now() };
    write(taskName(draft), draft);
    return draft;
  };

  for (const name of storedNames(PREFIX)) {
    const draft = find(name);
    if (!(draft && Date.now() - draft.savedAtMs < KEPT_DAYS[draft.stage] * DAY_MS)) write(name, null);
  }

  return {
    read,
    save,
    settle(task) {
      // A whole class shares a course's key, so only the phone can know that it has answered.
      if (readKey(task.key)?.kind === "course") save(task, { answers: {}, stage: "received" });
      else write(taskName(task), null);
    },
    queued: () =>
      storedNames(PREFIX)
        .map(find)
        .filter((draft): draft is Draft => draft?.stage === "queued"),
    outlastsPage: (task) => !unstored.has(taskName(task)),
  };
}
