import { chunks } from "@teachline/db/query";
import { COURSE_FEEDBACK } from "@teachline/domain/instruments";
import { answerAsStudent } from "@teachline/simulation/demo/students";
import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { listReleasedComments, releasedCommentsInput } from "../feedback-report/list-released-comments";
import { readFeedbackReport } from "../feedback-report/read-feedback-report";
import { releaseUnflagged } from "../moderation/release-unflagged";
import { tagComments } from "../moderation/tag-comments";
import { listedTagger } from "../testing/listed-tagger";
import { openCollege, ROSTER } from "../testing/open-college";
import { openFeedback } from "../testing/open-feedback";
import { appoint } from "../testing/publish-feedback";

const range = (count) => Array.from({ length: count }, (_, index) => index);

test("a term of 1,800 pairs and 72,000 responses goes from the teaching table to released reports with no step for each pair", async () => {
  const teachers = range(600).map((index) => `S${index},Simulated ${index},,Department ${index % 12},teacher,\n`);
  const college = await openCollege({ roster: ROSTER + teachers.join("") });
  const { context } = college;
  const pairs = range(1800).map(
    (index) => `2026 autumn,Course ${index % 90},Class ${Math.floor(index / 6)},S${index % 600},40\n`,
  );

  await college.import("teaching", `term,course,class,staff_id,class_size\n${pairs.join("")}`);
  const { campaignId, codes, tasks, send, close } = await openFeedback(college);
  const random = seededRandom(6);
  for (const classes of chunks(Object.values(codes), 10)) {
    const sent = classes.map(async (students) => {
      const forms = await tasks(students[0]);
      const answer = (code) =>
        forms.map(({ id }) =>
          send(
            code,
            id,
            answerAsStudent(random, COURSE_FEEDBACK, () => 55),
          ),
        );
      await Promise.all(students.flatMap(answer));
    });
    await Promise.all(sent);
  }
  await close();
  await appoint(college, "A1", "Institution");
  const administrator = await college.as("A1");
  await tagComments(context, listedTagger());
  await releaseUnflagged(context, administrator, { campaignId });

  const whole = await readFeedbackReport(context, administrator, { campaignId });
  const own = { campaignId, teacherId: await college.id("S599") };
  const teacher = await college.as("S599");
  expect(whole.turnout).toMatchObject({ responses: 72_000, rate: 1 });
  expect((await readFeedbackReport(context, teacher, own)).turnout).toMatchObject({ responses: 120 });
  expect((await listReleasedComments(context, teacher, releasedCommentsInput.parse(own))).total).toBeGreaterThan(0);
  expect(await college.rows("select distinct teacher_id from evidence where source = 'feedback'")).toHaveLength(600);
}, 600_000);
