import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { itemsOf } from "@teachline/domain/form/form";
import { LESSON_OBSERVATION } from "@teachline/domain/instruments";
import type { Defer } from "@teachline/server/cleanup";
import { addLogActions } from "@teachline/services/evidence/add-log-actions";
import { loadLogMatcher } from "@teachline/services/evidence/load-log-matcher";
import { readSettings } from "@teachline/services/installation/read-settings";
import { max, median } from "simple-statistics";
import { client } from "../harness/client";
import type { College } from "../harness/college";
import { type Installation, type Served, serve } from "../harness/installation";
import { figure, timeMs } from "../harness/timing";
import { subscribe } from "../live/subscriber";

const SUBSCRIBERS = 20;
const PAUSE_MS = 500;

/** Times live work until `work` ends. */
export type Watch = (work: Promise<unknown>) => Promise<Record<string, number>>;

/** Starts a server unless given one. A sheet is timed until its teacher has new levels, and a log action until it is saved. */
export async function watchLive(
  defer: Defer,
  installation: Installation,
  college: College,
  server?: Served,
): Promise<Watch> {
  const { context } = installation;
  const { url } = server ?? (await serve(defer, installation.dataDir));
  const [observerId = 0] = await college.holders("observer");
  const observer = client(url, await installation.signIn(observerId));
  const [{ id: item } = { id: "" }] = itemsOf(LESSON_OBSERVATION);
  const teacherIds = (await college.holders("teacher")).filter((id) => id !== observerId).slice(0, SUBSCRIBERS);
  const sheets: (() => Promise<unknown>)[] = [];
  for (const teacherId of teacherIds) {
    const subscriber = await subscribe(defer, url, await installation.signIn(teacherId), teacherId);
    const sheet = () => ({ id: randomUUID(), teacherId, day: college.today, answers: { [item]: 3 } });
    sheets.push(() => Promise.all([subscriber.expect(1), observer.mutate("observation.record", sheet())]));
  }

  const { modelId } = await readSettings(context);
  const actions = teacherIds.map(
    (teacherId) => () =>
      context.db.transaction(async (tx) => {
        const time = new Date();
        const action = { teacherId, time, clock: time.toISOString(), day: college.today, action: "Class poll run" };
        const keywordsOf = await loadLogMatcher(context, tx, modelId);
        await addLogActions(tx, [{ ...action, fingerprint: randomUUID() }], keywordsOf, null);
      }),
  );

  return async (work) => {
    let isOver = false;
    async function repeat(steps: (() => Promise<unknown>)[]): Promise<number[]> {
      const timesMs: number[] = [];
      do {
        timesMs.push(await timeMs(steps[timesMs.length % steps.length] as () => Promise<unknown>));
        await sleep(PAUSE_MS);
      } while (!isOver);
      return timesMs;
    }
    const ended = work.finally(() => {
      isOver = true;
    });
    const [sheetMs, actionMs] = await Promise.all([repeat(sheets), repeat(actions), ended]);
    return {
      "sheet, median ms": figure(median(sheetMs)),
      "sheet, slowest ms": figure(max(sheetMs)),
      "log action, median ms": figure(median(actionMs)),
      "log action, slowest ms": figure(max(actionMs)),
    };
  };
}
