import { randomUUID } from "node:crypto";

/** `about` is the course of a form that the key opens, or words of its questions. */
export type StudentAnswer = { key: string; about: string; answers: Record<string, number | string> };

type Desk = { forms: unknown[]; tasks: { id: number; form: number; subject: string }[] };

/** A student on a phone of their own. */
export async function answerAsStudent(productUrl: string, { key, about, answers }: StudentAnswer): Promise<void> {
  async function post<Reply>(path: string, body: object): Promise<Reply> {
    const response = await fetch(`${productUrl}/s/api/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ key, ...body }),
    });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response.json();
  }
  const { forms, tasks } = await post<Desk>("open", {});
  const task = tasks.find(({ subject, form }) => subject === about || JSON.stringify(forms[form]).includes(about));
  if (!task) throw new Error(`The key opens nothing about ${about}.`);
  await post("answer", { taskId: task.id, submissionId: randomUUID(), answers });
}
