import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { batch, only, select } from "@teachline/db/query";
import { campaigns } from "@teachline/db/schema/campaigns";
import { feedbackResults } from "@teachline/db/schema/feedback";
import { withCleanup } from "@teachline/server/cleanup";
import { sql } from "drizzle-orm";
import { median } from "simple-statistics";
import { client, type Outputs } from "./harness/client";
import { settle } from "./harness/college";
import { type Installation, install, serve, teachline, temporaryFolder } from "./harness/installation";
import { figure, timeMs } from "./harness/timing";
import { readInstEval } from "./reference/feedback-statistics";

const WARM_UP = 10;
const SAMPLES = 31;

const BARE_AGGREGATE = sql`select lecturer, count(*)::int as count, avg(rating)::float8 as mean from bare_ratings group by lecturer`;

/** The whole institution's report on InstEval through the API, against a count and a mean for each lecturer in SQL. */
export function benchFeedbackReport(folder: string): Promise<void> {
  return withCleanup(async (defer) => {
    const installation = await install(defer);
    const { db } = installation.context;
    const ratings = await readInstEval(folder);
    const lecturers = new Map(ratings.map(({ d, dept }) => [d, `${d},Lecturer ${d},Department ${dept},teacher`]));
    const files = {
      roster: ["staff_id,name,department,role", "A1,Administrator,,administrator", ...lecturers.values()],
      // InstEval names no courses, so each lecturer is given one.
      feedback: [
        "staff_id,date,course,response,keyword,score,min,max",
        ...ratings.map(({ s, d, y }) => `${d},2010-05-31,Course ${d},${s},teaching-design,${y},1,5`),
      ],
    };
    for (const [kind, lines] of Object.entries(files)) {
      const file = join(await temporaryFolder(defer), `${kind}.csv`);
      await writeFile(file, lines.join("\n"));
      await teachline(installation.dataDir, "import", kind, file);
    }
    await db.execute(sql`create table bare_ratings (lecturer int, rating smallint)`);
    await db.execute(
      sql`insert into bare_ratings select * from ${batch(ratings, { d: ["int", ({ d }) => d], y: ["int", ({ y }) => y] })}`,
    );
    const copyIds = await copyCampaign(installation, WARM_UP + SAMPLES);
    await settle(installation);

    const { id } = only(await select<{ id: number }>(db, sql`select id from people where staff_id = 'A1'`));
    const administrator = client((await serve(defer, installation.dataDir)).url, await installation.signIn(id));
    const read = (campaignId: number) =>
      Promise.all([
        administrator.query<Outputs["feedbackReport"]["read"]>("feedbackReport.read", { campaignId }),
        administrator.query<Outputs["feedbackReport"]["rollUp"]>("feedbackReport.rollUp", {
          campaignId,
          kind: "teachers",
          all: true,
        }),
      ]);
    const aggregate = () => select<{ lecturer: number; count: number; mean: number }>(db, BARE_AGGREGATE);

    const samples = [];
    for (const campaignId of copyIds) {
      samples.push({
        "bare SQL aggregate": await timeMs(aggregate),
        "report, first reading": await timeMs(() => read(campaignId)),
        "report, later readings": await timeMs(() => read(campaignId)),
      });
    }

    const [{ turnout }, teachers] = await read(only(copyIds));
    assert.equal(turnout.responses, ratings.length);
    const reported = new Map(teachers.rows.map((row) => [Number(row.staffId), row]));
    for (const { lecturer, count, mean } of await aggregate()) {
      const row = reported.get(lecturer);
      const gap = Math.abs((row?.score?.value ?? Number.NaN) - 25 * (mean - 1));
      assert(
        row?.responses === count && gap < 0.0501,
        `The report on lecturer ${lecturer} differs from the aggregate.`,
      );
    }

    const kept = samples.slice(WARM_UP);
    const names = Object.keys(only(kept)) as (keyof (typeof kept)[number])[];
    const medians = names.map((name) => median(kept.map((sample) => sample[name])));
    console.log(`${ratings.length} ratings of ${lecturers.size} lecturers. The goal is 3 times the aggregate.`);
    console.table(
      medians.map((ms, place) => ({ what: names[place], ms: figure(ms), times: figure(ms / only(medians)) })),
    );
  });
}

/** A server keeps a closed campaign's tallies once it has read them, so each first reading needs a campaign of its own. */
async function copyCampaign({ context: { db } }: Installation, copies: number): Promise<number[]> {
  const { id: _id, ...campaign } = only(await db.select().from(campaigns));
  const results = (await db.select().from(feedbackResults)).map(({ id: _id, ...result }) => result);
  const made = await db.insert(campaigns).values(Array(copies).fill(campaign)).returning({ id: campaigns.id });
  for (const { id } of made)
    await db.insert(feedbackResults).values(results.map((result) => ({ ...result, campaignId: id })));
  return made.map(({ id }) => id);
}
