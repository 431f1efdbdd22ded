import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { itemsOf } from "../../packages/domain/src/form/form";
import { LESSON_OBSERVATION } from "../../packages/domain/src/instruments";
import { until } from "./until";

type Levels = { today: string; catchingUp: boolean; dimensions: { estimate: { level: number } | null }[] };

/** A page renders, and every script, style sheet and icon that it names is there. */
export async function checkPage(origin: string, page = "/"): Promise<void> {
  const html = await (await fetchOk(origin + page)).text();
  const assets = [...html.matchAll(/<(?:script|link|img)\b[^>]* (?:src|href)="(\/[^"]+)"/g)].map(([, path]) => path);
  for (const kind of [".js", ".css"]) assert(assets.join().includes(kind), `The page names no ${kind} file.`);
  for (const path of new Set(assets)) await (await fetchOk(origin + path)).arrayBuffer();
}

/** An observer gives the demo's teacher the lowest marks, and the teacher's levels fall. */
export async function checkLiveScore(origin: string): Promise<void> {
  const teacher = await enter(origin, "teacher");
  const teacherId = (await teacher.query<{ person: { id: number } }>("session.current")).person.id;
  const settledLevels = (): Promise<Levels> =>
    until("scores to catch up", async () => {
      const levels = await teacher.query<Levels>("teacher.levels", { teacherId });
      return !levels.catchingUp && levels;
    });

  const before = await settledLevels();
  const answers = itemsOf(LESSON_OBSERVATION).map(({ id }) => [id, 1]);
  const observation = { id: randomUUID(), teacherId, day: before.today, answers: Object.fromEntries(answers) };
  await (await enter(origin, "observer")).mutate("observation.record", observation);
  const [was, is] = [meanLevel(before), meanLevel(await settledLevels())];
  console.log(`A poor observation moved the teacher's mean level from ${was.toFixed(1)} to ${is.toFixed(1)}.`);
  assert(is < was - 0.5, "The levels did not follow the observation.");
}

function meanLevel({ dimensions }: Levels): number {
  return dimensions.reduce((sum, { estimate }) => sum + (estimate?.level ?? Number.NaN), 0) / dimensions.length;
}

async function enter(origin: string, role: string) {
  let cookie = "";
  const mutate = (path: string, input: object): Promise<Response> =>
    fetchOk(`${origin}/trpc/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json", cookie },
      body: JSON.stringify(input),
    });
  const query = async <Data>(path: string, input = {}): Promise<Data> => {
    const url = `${origin}/trpc/${path}?${new URLSearchParams({ input: JSON.stringify(input) })}`;
    const reply = (await (await fetchOk(url, { headers: { cookie } })).json()) as { result: { data: Data } };
    return reply.result.data;
  };
  const { headers } = await mutate("demo.enter", { role });
  cookie = headers
    .getSetCookie()
    .map((line) => line.split(";")[0])
    .join("; ");
  return { query, mutate };
}

async function fetchOk(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (!response.ok) assert.fail(`${url} answered ${response.status}: ${(await response.text()).slice(0, 300)}`);
  return response;
}
