import { instruments } from "@teachline/db/schema/instruments";
import { listReleasedComments, releasedCommentsInput } from "../feedback-report/list-released-comments";
import { readFeedbackReport } from "../feedback-report/read-feedback-report";
import { readRollUp, rollUpInput } from "../feedback-report/roll-up";
import { appointModerator } from "../moderation/appoint-moderator";
import { openFeedback } from "./open-feedback";

const text = (en) => ({ en });
const SCALE = { min: 0, max: 4, labels: ["0", "1", "2", "3", "4"].map(text) };
const rating = (id, more) => ({ id, type: "rating", text: text(id), scale: SCALE, ...more });
const options = (...ids) => ids.map((id) => ({ id, text: text(id) }));

/** Short enough to work its figures out by hand. */
export const SHORT_FORM = {
  id: "short",
  version: 1,
  kind: "feedback",
  languages: ["en"],
  title: text("Short form"),
  sections: [
    {
      id: "lesson",
      title: text("Lesson"),
      stage: "in-class",
      items: [rating("clear", { weight: 2 }), rating("dull", { reverse: true })],
    },
    { id: "marking", title: text("Marking"), items: [rating("fair", { notApplicable: true })] },
    {
      id: "rest",
      title: text("The rest"),
      items: [
        { id: "year", type: "single", group: true, text: text("Year"), options: options("first", "second") },
        { id: "devices", type: "multiple", text: text("Devices"), options: options("phone", "laptop") },
        { id: "hours", type: "number", text: text("Hours") },
        { id: "say", type: "text", text: text("Anything else?") },
      ],
    },
  ],
};

/** A student for each grade, who gives it throughout. */
export const grading = (...grades) => grades.map((grade) => ({ clear: grade, dull: 4 - grade, fair: grade }));

/** Five students or more, of whom the first write these comments. */
export const saying = (...comments) =>
  Array.from({ length: Math.max(5, comments.length) }, (_, seat) => ({ clear: 3, say: comments[seat] ?? "" }));

/** Runs a campaign in which each class, given as [staff id, course, answers], answers. */
export async function publishFeedback(college, classes, { close = true, ...more } = {}) {
  const { context } = college;
  const stored = { ...SHORT_FORM, form: JSON.stringify(SHORT_FORM), publishedAt: context.now() };
  await context.db.insert(instruments).values(stored).onConflictDoNothing();
  for (const [place, [staffId, course]] of classes.entries()) await college.teach(staffId, course, `C${place}`, 40);
  const campaign = await openFeedback(college, { instrument: SHORT_FORM, ...more });
  for (const [place, [, , answers]] of classes.entries()) await campaign.answer(`C${place}`, answers);
  if (close) await campaign.close();
  const { campaignId } = campaign;
  return {
    ...campaign,
    report: async (staffId, scope) => readFeedbackReport(context, await college.as(staffId), { campaignId, ...scope }),
    rollUp: async (staffId, kind, scope) =>
      (await readRollUp(context, await college.as(staffId), rollUpInput.parse({ campaignId, kind, ...scope }))).rows,
    comments: async (staffId, scope) =>
      listReleasedComments(context, await college.as(staffId), releasedCommentsInput.parse({ campaignId, ...scope })),
  };
}

export async function appoint(college, staffId, unit) {
  const post = { personId: await college.id(staffId), unitId: await college.unit(unit) };
  await appointModerator(college.context, await college.as("A1"), post);
  return post;
}
