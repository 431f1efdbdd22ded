import assert from "node:assert/strict";
import { join } from "node:path";
import { people } from "@teachline/db/schema/people";
import { withCleanup } from "@teachline/server/cleanup";
import { readSettings } from "@teachline/services/installation/read-settings";
import { grantRoles } from "@teachline/services/people/grant-roles";
import { mean, sampleCorrelation } from "simple-statistics";
import { checkEntities } from "./entities/score-shipped";
import { client, type Outputs } from "./harness/client";
import { install, serve, teachline } from "./harness/installation";
import { figure } from "./harness/timing";
import { checkAdult } from "./reference/adult";
import { checkAgreement } from "./reference/agreement";
import { checkFeedbackStatistics } from "./reference/feedback-statistics";
import { checkFeeds } from "./reference/feeds";
import { checkGtiTracer } from "./reference/gti-tracer";
import { checkMoodleLog } from "./reference/moodle-log";
import { checkOneRoster } from "./reference/oneroster";
import { checkQca } from "./reference/qca";
import { checkSurveys } from "./reference/surveys";
import { checkAssistments } from "./tracer-answers";

const GTI = { teachers: 678, ratings: 10_256, systems: 8, from: "2017-10-01", to: "2018-12-31" };
const MIN_CORRELATION = 0.7;

type Score = { staff_id: string; dimension: string; level: number | null };
type Rating = { staff_id: string; keyword: string; value: number };

/** Real classroom observations (OECD, Global Teaching InSights), through the built command and server. */
export function checkReference(folder: string): Promise<void> {
  return withCleanup(async (defer) => {
    await checkAdult(folder);
    await checkAgreement(folder);
    await checkGtiTracer(folder);
    await checkAssistments(folder);
    await checkEntities(folder);
    await checkFeedbackStatistics(folder);
    await checkFeeds(folder);
    await checkMoodleLog(folder);
    await checkOneRoster(folder);
    await checkQca(folder);
    await checkSurveys(folder);
    const installation = await install(defer);
    const { dataDir, context } = installation;
    const run = async <Result>(...args: string[]): Promise<Result> =>
      JSON.parse(await teachline(dataDir, ...args, "--json"));
    const added = async (kind: string): Promise<number> =>
      (await run<{ added: number }>("import", kind, join(folder, "gti", `${kind}.csv`))).added;
    assert.equal(await added("roster"), GTI.teachers);
    assert.equal(await added("scores"), GTI.ratings);
    assert.equal(await added("scores"), 0, "A second import added rows.");

    const ratings = await run<Rating[]>("export", "evidence");
    const scores = (await run<Score[]>("export", "scores", "--as-of", GTI.to)).filter((score) => score.level !== null);
    const given = new Map<string, number[]>();
    for (const { staff_id, keyword, value } of ratings)
      given.set(`${staff_id} ${keyword}`, [...(given.get(`${staff_id} ${keyword}`) ?? []), value]);
    const keyOf = (score: Score): string => `${score.staff_id} ${score.dimension}`;
    assert.equal(new Set(scores.map((score) => score.staff_id)).size, GTI.teachers, "Some teachers have no level.");
    assert.deepEqual(
      new Set(scores.map(keyOf)),
      new Set(given.keys()),
      "A level must stand exactly where there are ratings.",
    );
    const correlation = sampleCorrelation(
      scores.map((score) => score.level as number),
      scores.map((score) => mean(given.get(keyOf(score)) ?? [])),
    );
    assert(correlation > MIN_CORRELATION, `Levels follow the ratings with a correlation of only ${correlation}.`);

    const { rootUnitId } = await readSettings(context);
    const [{ id: personId } = { id: 0 }] = await context.db.select({ id: people.id }).from(people).limit(1);
    await grantRoles(context.db, [{ personId, role: "administrator", unitId: rootUnitId }]);
    const administrator = client((await serve(defer, dataDir)).url, await installation.signIn(personId));
    const { period, groups } = await administrator.query<Outputs["cohort"]["overview"]>("cohort.overview", {
      unitId: rootUnitId,
    });
    assert.deepEqual([period.from, period.to, groups.length], [GTI.from, GTI.to, GTI.systems]);
    assert(
      groups.every((group) => group.dimensions.every(({ count }) => count > 0)),
      "A school system has no levels.",
    );

    const levelsOf = (group: (typeof groups)[number]) =>
      Object.fromEntries(group.dimensions.map(({ id, mean }) => [id, figure(mean ?? Number.NaN)]));
    console.table(
      Object.fromEntries(groups.map((group) => [group.name, { teachers: group.teachers, ...levelsOf(group) }])),
    );
    console.log(
      `${scores.length} levels of ${GTI.teachers} teachers; correlation with their mean ratings ${correlation.toFixed(2)}.`,
    );
  });
}
