import { randomUUID } from "node:crypto";

/** `about` is part of the title of a form or an activity that the key opens. */
export type StudentAnswer = { key: string; about: string; answers: Record<string, number | string> };

type Desk = { tasks: { id: number }[] };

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
  const task = (await post<Desk>("open", {})).tasks.find((one) => JSON.stringify(one).includes(about));
  if (!task) throw new Error(`The key opens nothing about ${about}.`);
  await post("answer", { taskId: task.id, submissionId: randomUUID(), answers });
}
