import { randomUUID } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { FOREIGN_KEYS } from "@teachline/db/references";
import { unzip } from "@teachline/formats/testing/unzip";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { createAccount } from "../account/create-account";
import { startAttempt } from "../assessment/quiz/start-attempt";
import { submitProof } from "../assessment/submit-proof";
import { recordAccess } from "../audit/record-access";
import { withdrawObservation } from "../observation/withdraw-observation";
import { openCollege } from "../testing/open-college";
import { openModeration } from "../testing/open-moderation";
import { saying } from "../testing/publish-feedback";
import { DOWNLOADS_PER_HOUR, exportPerson } from "./export-person";
import { BATCH_ROWS } from "./section";
import { LEFT_OUT, SECTIONS } from "./sections";

test("every reference to a person, and every table under a person's rows, is in the download or left out for a reason", async () => {
  const { rows } = await openCollege({ roster: null });
  const found = await rows(sql`
    with recursive keys as (
      select conrelid::regclass::text as child, confrelid::regclass::text as parent, attname, confdeltype = 'c' as owned
      from ${FOREIGN_KEYS} join pg_attribute on attrelid = conrelid and attnum = conkey[1]),
    direct as (select * from keys where parent = 'people'),
    under(name) as (
      select child from keys where parent in (select child from direct where owned)
      union select child from keys join under on parent = name)
    select child || '.' || attname as name from direct
    union select name from under where name not in (select child from direct where owned)`);
  const covered = [...SECTIONS, ...LEFT_OUT].flatMap(({ covers }) => covers);
  expect(covered.sort()).toEqual(found.map(({ name }) => name).sort());
});

test("a teacher's download holds their record, and nothing that is kept from them", async () => {
  const { college, decide } = await openModeration(
    [["H1", "Engineering"]],
    [
      ["007", "Welding", saying("Clear, said Placeholder", "Still waiting", "Held back")],
      ["T2", "Cutting", saying("About two")],
    ],
  );
  const { context, rows } = college;
  const [teacher, head, observer] = [await college.as("007"), await college.as("H1"), await college.as("O1")];
  await decide("H1", "Clear, said Placeholder", "waiting", "released", ["Placeholder"]);
  await decide("H1", "Held back", "waiting", "withheld");
  await decide("H1", "About two", "waiting", "released");
  await createAccount(context.db, teacher.id, "a-password-hash");
  await college.observe("007", "2026-11-10", 4, { note: "=Good pace" });
  await college.observe("T2", "2026-11-10", 2, { note: "Note on another" });
  const mistaken = randomUUID();
  await college.observe("007", "2026-11-11", 1, { id: mistaken, note: "Wrong teacher" });
  await withdrawObservation(context, observer, { id: mistaken });
  await rows(`insert into disputes (teacher_id, day, source, rater, target, reason, status)
    select teacher_id, day, source, lower(rater), target, 'Wrong', 'upheld' from evidence where record_id = '${mistaken}' limit 1`);
  await rows(`insert into observation_assignments (visit_id, term, teacher_id, course, class, observer_id, instrument_id, instrument_version, due_on)
    values (gen_random_uuid(), '2026-07-01', ${teacher.id}, 'Unannounced', 'C', ${observer.id}, 'x', 1, '2026-12-01')`);
  await startAttempt(context, teacher, { id: "data-privacy-quiz" });
  const proof = { id: randomUUID(), kind: "courseware", title: "Slides", note: "", keywords: ["slide-design"] };
  await submitProof(context, teacher, { ...proof, file: new File(["the slides"], "课件.pptx") });
  await rows("update submissions set file_name = '../课件.pptx'");
  await recordAccess(context, head, { action: "list.levels", personIds: [teacher.id, await college.id("T2")] });
  await college.catchUp();
  // Many share an instant, so a batch ends among equals.
  const actions = 2 * BATCH_ROWS + 1;
  await rows(`insert into log_actions (teacher_id, occurred_at, day, clock, action, fingerprint)
    select ${teacher.id}, '2026-11-01T10:00:00.000123Z', date '2026-11-01' + n % 3, '', 'viewed', gen_random_uuid() from generate_series(1, ${actions}) n`);

  const archive = async (actor, staffId) => unzip(await buffer((await exportPerson(context, actor, staffId)).bytes));
  const files = await archive(teacher, "007");
  const json = (name) => JSON.parse(files[`json/${name}.json`]);
  expect(new Set(json("platform-actions").map(({ id }) => id)).size).toBe(actions);
  expect(files["tables/platform-actions.csv"].trim().split("\r\n")).toHaveLength(actions + 1);
  expect(files["tables/forms.csv"]).toContain("'=Good pace");
  expect(files[`files/${proof.id}/_._课件.pptx`]).toBe("the slides");
  expect(files["README.txt"]).toContain(`platform-actions (${actions}): 您在教学平台上的操作`);
  const [score] = (await college.scores()).filter(({ staff_id }) => staff_id === "007");
  expect(json("levels").find(({ id }) => id === score.dimension).level).toBeCloseTo(score.level, 1);
  expect(json("feedback-reports")).toMatchObject([{ responses: 5 }]);
  expect(json("feedback-comments")).toMatchObject([{ comment: expect.stringContaining("Clear, said") }]);
  expect(json("who-opened")).toMatchObject([{ who: "Head of Engineering", roles: ["head"], people: 2 }]);
  const readable = json("evidence").flatMap((row) => (row.voided_at && row.value !== null ? row.keyword : []));
  expect(new Set(readable)).toEqual(new Set([json("disputes")[0].keyword]));
  expect(json("quizzes")[0].questions.length).toBeGreaterThan(5);
  expect(JSON.stringify(await rows("select form from instruments where kind = 'quiz'"))).toMatch(/\bcorrect\b\\?":/);
  expect(files["json/quizzes.json"]).not.toMatch(/\bcorrect\b\\?":/);
  expect(Object.values(files).join()).not.toMatch(
    /a-password-hash|Placeholder|Still waiting|Held back|About two|Teacher Two|Note on another|Wrong teacher|Unannounced/,
  );

  const observers = await archive(OPERATOR, "o1");
  expect(observers["tables/work-about-others.csv"]).toContain("observation form,3");
  expect(Object.values(observers).join()).not.toMatch(/Teacher Seven|Teacher Two|Good pace/);

  await expect(exportPerson(context, await college.as("A1"), "007")).rejects.toMatchObject({ kind: "not-found" });
  for (let more = 1; more < DOWNLOADS_PER_HOUR; more++) await exportPerson(context, teacher, "007");
  await expect(exportPerson(context, teacher, "007")).rejects.toMatchObject({ kind: "throttled" });
});
