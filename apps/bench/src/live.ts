import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { itemsOf } from "@teachline/domain/form/form";
import { LESSON_OBSERVATION } from "@teachline/domain/instruments";
import { withCleanup } from "@teachline/server/cleanup";
import { seededRandom } from "@teachline/stats/random";
import { median, quantile } from "simple-statistics";
import { client, openSocket, send } from "./harness/client";
import { settle, storeCollege } from "./harness/college";
import { install, serve, startProgram } from "./harness/installation";
import { figure, timeMs } from "./harness/timing";
import { type Subscriber, subscribe } from "./live/subscriber";

const TEACHERS = 10_000;
const SUBSCRIBERS = 500;
const RATINGS_PER_EVENT = 4;
const IDLE = { warmUp: 200, samples: 300, pauseMs: 10 };
const EVENTS_PER_SECOND = [100, 250, 500];
const LOAD_SECONDS = 30;

/** An event is an observer's sheet, sent over HTTP. Its time ends when that teacher's subscriber holds the new levels. */
export function benchLive(): Promise<void> {
  return withCleanup(async (defer) => {
    const installation = await install(defer);
    const college = await storeCollege(installation, TEACHERS);
    await settle(installation);
    const { url } = await serve(defer, installation.dataDir);
    const bare = await startProgram(defer, [...process.execArgv, join(import.meta.dirname, "live/bare-server.ts")], {
      DATABASE_URL: installation.databaseUrl,
    });

    const random = seededRandom(1);
    const [observerId = 0] = await college.holders("observer");
    const observer = client(url, await installation.signIn(observerId));
    const teacherIds = random.shuffle((await college.holders("teacher")).filter((id) => id !== observerId));
    const subscribers = new Map<number, Subscriber>();
    for (const id of teacherIds.slice(0, SUBSCRIBERS))
      subscribers.set(id, await subscribe(defer, url, await installation.signIn(id), id));

    function sheet(teacherId: number): object {
      const items = random.shuffle(itemsOf(LESSON_OBSERVATION)).slice(0, RATINGS_PER_EVENT);
      return {
        id: randomUUID(),
        teacherId,
        day: college.today,
        answers: Object.fromEntries(items.map(({ id }) => [id, 1 + random.integer(5)])),
      };
    }
    const save = (teacherId: number): Promise<unknown> =>
      Promise.all([
        subscribers.get(teacherId)?.expect(RATINGS_PER_EVENT),
        observer.mutate("observation.record", sheet(teacherId)),
      ]);

    const echoes = await openSocket(defer, bare.url, "");
    const saveBare = (): Promise<unknown> =>
      Promise.all([new Promise((resolve) => echoes.once("echo", resolve)), send(bare.url, "", sheet(1))]);

    const idleMs = { floor: [] as number[], product: [] as number[] };
    for (const teacherId of teacherIds.slice(0, IDLE.warmUp + IDLE.samples)) {
      idleMs.floor.push(await timeMs(saveBare));
      await sleep(IDLE.pauseMs);
      idleMs.product.push(await timeMs(() => save(teacherId)));
      await sleep(IDLE.pauseMs);
    }
    const floor = median(idleMs.floor.slice(IDLE.warmUp));
    const idle = median(idleMs.product.slice(IDLE.warmUp));
    console.table({
      idle: { "median ms": figure(idle), "floor ms": figure(floor), ratio: figure(idle / floor), goal: 10 },
    });

    /** Sends on schedule however slow the answers are, and times each event from when it was due. */
    async function load(eventsPerSecond: number): Promise<Record<string, number>> {
      const start = performance.now();
      const timesMs: number[] = [];
      const saves: Promise<unknown>[] = [];
      for (let event = 0; event < eventsPerSecond * LOAD_SECONDS; event++) {
        const due = start + (1000 * event) / eventsPerSecond;
        if (due > performance.now()) await sleep(Math.ceil(due - performance.now()));
        const teacherId = random.pick(teacherIds);
        saves.push(save(teacherId).then(() => subscribers.has(teacherId) && timesMs.push(performance.now() - due)));
      }
      await Promise.all(saves);
      const slow = quantile(timesMs, 0.99);
      return {
        timed: timesMs.length,
        "median ms": figure(median(timesMs)),
        "99th ms": figure(slow),
        "99th / idle median": figure(slow / idle),
        goal: 10,
      };
    }

    const loaded: Record<string, object> = {};
    for (const rate of EVENTS_PER_SECOND) {
      loaded[`${rate} events a second`] = await load(rate);
      await sleep(2000);
    }
    console.table(loaded);
  });
}
