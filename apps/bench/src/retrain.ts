import { setTimeout as sleep } from "node:timers/promises";
import { withCleanup } from "@teachline/server/cleanup";
import { OPERATOR } from "@teachline/services/access/actor";
import { readTrainingStatus } from "@teachline/services/model/read-training";
import { setSchedule } from "@teachline/services/model/schedule-training";
import { client } from "./harness/client";
import { settle, storeCollege } from "./harness/college";
import { install, serve } from "./harness/installation";
import { listProcesses } from "./harness/processes";
import { figure, timeMs } from "./harness/timing";
import { watchLive } from "./log-import/watch-live";

const YEARS = 3;
const IDLE_MS = 15_000;
const LOOK_MS = 500;

/** A press of the Models page's button, until everyone is rescored, on a server that is in use. */
export function benchRetrain(teachers: number): Promise<void> {
  return withCleanup(async (defer) => {
    const installation = await install(defer);
    const { context } = installation;
    const college = await storeCollege(installation, teachers, YEARS);
    await setSchedule(context, OPERATOR, { trainEachTerm: false });
    await settle(installation);
    const server = await serve(defer, installation.dataDir);
    const watch = await watchLive(defer, installation, college, server);
    const [administratorId = 0] = await college.holders("administrator");
    const administrator = client(server.url, await installation.signIn(administratorId));
    const idle = await watch(sleep(IDLE_MS));

    const peakMb = { trainer: 0, together: 0 };
    const status = () => readTrainingStatus(context, OPERATOR);
    async function timeWhile(isBusy: () => Promise<boolean>): Promise<number> {
      return timeMs(async () => {
        while (await isBusy()) {
          const now = await residentMb(server.pid);
          for (const name of ["trainer", "together"] as const) peakMb[name] = Math.max(peakMb[name], now[name]);
          await sleep(LOOK_MS);
        }
      });
    }
    await administrator.mutate("models.train", {});
    const trainingMs = timeWhile(async () => ["waiting", "running"].includes((await status()).runs[0]?.status ?? ""));
    const training = await watch(trainingMs);
    const rescoringMs = timeWhile(async () => (await status()).rescoring.waiting > 0);
    const rescoring = await watch(rescoringMs);

    const [run] = (await status()).runs;
    if (!run?.promotedModelId) throw new Error(`Nothing was promoted, so nothing was rescored: ${JSON.stringify(run)}`);
    console.table({
      [`${teachers} teachers, ${YEARS} years`]: {
        tracer: run.tracer,
        forecaster: run.forecaster,
        "training s": figure((await trainingMs) / 1000),
        "rescoring s": figure((await rescoringMs) / 1000),
        "trainer's peak MB": figure(peakMb.trainer),
        "with server and inference MB": figure(peakMb.together),
      },
    });
    console.table({ idle, training, rescoring });
  });
}

/** Of the server and its children. PostgreSQL is not among them, as the benchmark started it. */
async function residentMb(serverPid: number): Promise<Record<"trainer" | "together", number>> {
  const family = (await listProcesses()).filter(({ pid, parent }) => pid === serverPid || parent === serverPid);
  return {
    trainer: family.find(({ args }) => args.includes("train-waiting"))?.residentMb ?? 0,
    together: family.reduce((sum, one) => sum + one.residentMb, 0),
  };
}
