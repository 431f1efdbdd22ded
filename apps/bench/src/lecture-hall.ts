import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { only, select } from "@teachline/db/query";
import { COURSE_FEEDBACK } from "@teachline/domain/instruments";
import type { StudentDesk } from "@teachline/domain/student-protocol";
import { withCleanup } from "@teachline/server/cleanup";
import { OPERATOR } from "@teachline/services/access/actor";
import { createCampaign } from "@teachline/services/campaign/create-campaign";
import { closeCampaign } from "@teachline/services/feedback/close-campaign";
import { issueCodes } from "@teachline/services/feedback/issue-codes";
import { importFile } from "@teachline/services/import/import-file";
import { readSettings } from "@teachline/services/installation/read-settings";
import { answerAsStudent } from "@teachline/simulation/demo/students";
import { seededRandom } from "@teachline/stats/random";
import { sql } from "drizzle-orm";
import { send } from "./harness/client";
import { install, serve, startProgram } from "./harness/installation";
import { figure, timeMs } from "./harness/timing";

const STUDENTS = 2000;
const ROUNDS = 4;

/** In each round a whole hall opens its form, and then submits, all at once. The first round finds both servers cold. */
export function benchLectureHall(): Promise<void> {
  return withCleanup(async (defer) => {
    const { context, dataDir, databaseUrl } = await install(defer);
    const { today, rootUnitId } = await readSettings(context);
    const files = {
      roster: "staff_id,name\nT1,Simulated Teacher",
      teaching: `term,course,class,staff_id,class_size\n${today},Lecture,Hall,T1,${STUDENTS}`,
    };
    for (const kind of ["roster", "teaching"] as const) {
      await importFile(context, OPERATOR, { kind, fileName: `${kind}.csv` }, Buffer.from(files[kind]));
    }
    const { url } = await serve(defer, dataDir);
    const bareServer = fileURLToPath(new URL("./live/bare-server.ts", import.meta.url));
    const bare = await startProgram(defer, ["--import", "tsx", bareServer], { DATABASE_URL: databaseUrl });
    const random = seededRandom(2000);
    const burstMs = (address: string, bodies: object[]): Promise<number> =>
      timeMs(() => Promise.all(bodies.map((body) => send(address, "", body))));

    const results = [];
    for (let round = 1; round <= ROUNDS; round++) {
      const plan = {
        title: `Round ${round}`,
        instrument: COURSE_FEEDBACK,
        unitId: rootUnitId,
        opensOn: today,
        closesOn: today,
      };
      const { id: campaignId } = await createCampaign(context, OPERATOR, { ...plan, audience: "classes" });
      const { codes } = only(await issueCodes(context, OPERATOR, { campaignId }, randomUUID()));
      const desk: StudentDesk = JSON.parse(await send(`${url}/s/api/open`, "", { key: codes[0] }));
      const taskId = only(desk.tasks).id;
      const bodies = codes.map((key) => ({
        key,
        taskId,
        submissionId: randomUUID(),
        answers: answerAsStudent(random, COURSE_FEEDBACK, () => 55),
      }));
      const openMs = await burstMs(
        `${url}/s/api/open`,
        codes.map((key) => ({ key })),
      );
      const submitMs = await burstMs(`${url}/s/api/answer`, bodies);
      const bareMs = await burstMs(bare.url, bodies);
      await closeCampaign(context, OPERATOR, { campaignId });
      const { responses } = only(
        await select<{ responses: number }>(
          context.db,
          sql`select responses from feedback_results where campaign_id = ${campaignId}`,
        ),
      );
      results.push({
        "all open, ms": figure(openMs),
        "all submit, ms": figure(submitMs),
        "bare inserts, ms": figure(bareMs),
        "rate over bare": figure(bareMs / submitMs),
        stored: responses,
      });
    }
    console.table(results);
  });
}
