import { randomUUID } from "node:crypto";
import { studentForms } from "@teachline/db/schema/campaigns";
import { people } from "@teachline/db/schema/people";
import { teaching } from "@teachline/db/schema/teaching";
import { addDays, type Day } from "@teachline/domain/calendar";
import type { Answers, RatingItem } from "@teachline/domain/form/form";
import type { Instrument } from "@teachline/domain/instrument";
import { CAMPUS_LIFE, COURSE_FEEDBACK } from "@teachline/domain/instruments";
import { termBefore, termOf } from "@teachline/domain/terms";
import { answerAsStudent } from "@teachline/simulation/demo/students";
import { demoTeaching } from "@teachline/simulation/demo/teaching";
import type { DemoCollege } from "@teachline/simulation/demo-college";
import { seededRandom } from "@teachline/stats/random";
import { eq } from "drizzle-orm";
import { OPERATOR } from "../access/actor";
import { insertCampaign } from "../campaign/create-campaign";
import type { Context } from "../context";
import { BallotBox, markOf } from "../feedback/ballot-box";
import { closeCampaign } from "../feedback/close-campaign";
import { storeBoxes } from "../feedback/store-boxes";
import { readSettings } from "../installation/read-settings";
import { loadIdOf } from "./simulated-people";

const SEED = 72;
const YEARS = ["first", "second", "later"];
const OPEN_DAYS = 14;

/** The teaching table of this term and the two before, closed student campaigns in those two, and one that is open. */
export async function seedFeedback(context: Context, college: DemoCollege): Promise<void> {
  const { db } = context;
  const { today, termStartMonths, rootUnitId } = await readSettings(context);
  const idOf = await loadIdOf(db);
  const last = termBefore(today, termStartMonths);
  const beforeLast = termBefore(last.start, termStartMonths);
  for (const { start } of [beforeLast, last, termOf(today, termStartMonths)]) {
    const pairs = demoTeaching(college.people);
    await db.insert(teaching).values(
      pairs.map(({ staffId, className, ...pair }) => ({
        ...pair,
        term: start,
        class: className,
        teacherId: idOf(staffId),
      })),
    );
  }

  const random = seededRandom(SEED);
  async function run(title: string, instrument: Instrument, closesOn: Day, rate: number): Promise<void> {
    const closed = closesOn < today;
    const then = closed ? { ...context, now: () => new Date(`${closesOn}T12:00:00Z`) } : context;
    const { id: campaignId } = await insertCampaign(
      then,
      db,
      { id: idOf(college.personas.administrator) },
      {
        title,
        instrument,
        audience: instrument === CAMPUS_LIFE ? "students" : "classes",
        unitId: rootUnitId,
        term: closed ? closesOn : today,
        opensOn: addDays(closesOn, -OPEN_DAYS),
        // A day's grace, as noon in London may already be tomorrow here.
        closesOn: addDays(closesOn, 1),
        openLinks: !closed,
      },
    );
    const forms = await db
      .select({
        id: studentForms.id,
        classId: studentForms.classId,
        expected: studentForms.expected,
        staffId: people.staffId,
      })
      .from(studentForms)
      .leftJoin(people, eq(people.id, studentForms.teacherId))
      .where(eq(studentForms.campaignId, campaignId))
      .orderBy(studentForms.id);
    const boxes = forms.map(({ id, classId, expected, staffId }) => {
      const levels = new Map<RatingItem, number>();
      const levelOf = (item: RatingItem): number => {
        const keyword = item.tags?.[0]?.keyword;
        const level =
          levels.get(item) ?? (staffId && keyword ? college.truth(staffId, keyword, closesOn) : random.normal(52, 9));
        levels.set(item, level);
        return level;
      };
      const year: Answers = classId === null ? {} : { year: YEARS[classId % YEARS.length] ?? "" };
      const box = new BallotBox(id, true);
      const count = Math.round(expected * rate * (0.7 + 0.6 * random.uniform()));
      for (let student = 0; student < count; student++)
        box.add(markOf(id, randomUUID()), { ...answerAsStudent(random, instrument, levelOf), ...year });
      return box;
    });
    await storeBoxes(db, boxes);
    if (closed) await closeCampaign(then, OPERATOR, { campaignId });
  }

  await run("Course feedback", COURSE_FEEDBACK, addDays(beforeLast.end, -10), 0.62);
  await run("Campus life", CAMPUS_LIFE, addDays(last.end, -40), 0.4);
  await run("Course feedback", COURSE_FEEDBACK, addDays(last.end, -10), 0.72);
  await run("Course feedback", COURSE_FEEDBACK, addDays(today, 10), 0.35);
}
