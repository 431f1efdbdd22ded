import { tagComments } from "@teachline/services/moderation/tag-comments";
import { listedTagger } from "@teachline/services/testing/listed-tagger";
import { appoint, publishFeedback, saying } from "@teachline/services/testing/publish-feedback";
import { ADMINISTRATOR, SEES_TEACHER, SIGNED_IN } from "./roles";

const MORE = { year: "first", devices: ["phone"], hours: 2 };

// The observer moderates Engineering, which shows that no role does.
export async function prepare({ college }) {
  const answers = saying("Priya is too fast", "Moodle helps", "Moodle is slow").map((one) => ({ ...one, ...MORE }));
  const { campaignId } = await publishFeedback(college, [["007", "Welding", answers]]);
  await appoint(college, "O1", "Engineering");
  await tagComments(college.context, listedTagger({ Priya: "PER", Moodle: "TOOL" }));
  const [{ id: commentId }] = await college.rows("select id from feedback_comments where text like 'Priya%'");
  return { campaignId, commentId };
}

const MODERATOR = ["observer"];
const aboutReport = ({ campaignId, teacherId }) => ({ campaignId, teacherId });
const aboutPost = ({ teacherId, unitId }) => ({ personId: teacherId, unitId });

export const procedures = {
  "feedbackReport.list": { allowed: SIGNED_IN.filter((role) => role !== "observer") },
  "feedbackReport.read": {
    allowed: SEES_TEACHER,
    // Only a unit's report has a trail of units, and lists teachers.
    input: (known, role) =>
      role === "administrator" ? { campaignId: known.campaignId, unitId: known.unitId } : aboutReport(known),
  },
  "feedbackReport.rollUp": {
    allowed: SEES_TEACHER,
    input: (known, role) =>
      role === "administrator"
        ? { campaignId: known.campaignId, unitId: known.unitId, kind: "teachers" }
        : { ...aboutReport(known), kind: "courses" },
  },
  "feedbackReport.comments": { allowed: SEES_TEACHER, input: aboutReport },
  "feedbackReport.mentions": { allowed: SEES_TEACHER, input: aboutReport },
  "moderation.tagger": { allowed: MODERATOR },
  "moderation.queue": { allowed: MODERATOR },
  "moderation.comments": { allowed: MODERATOR, input: ({ campaignId }) => ({ campaignId, status: "waiting" }) },
  "moderation.confirmMasks": {
    allowed: MODERATOR,
    input: ({ commentId }) => ({ comments: [{ id: commentId, masks: [{ start: 0, end: 5 }] }] }),
  },
  "moderation.decide": {
    allowed: MODERATOR,
    input: ({ commentId }) => ({ id: commentId, from: "released", to: "withheld" }),
  },
  "moderation.releaseUnflagged": { allowed: MODERATOR, input: ({ campaignId }) => ({ campaignId }) },
  "moderation.moderators": { allowed: ADMINISTRATOR },
  "moderation.appoint": { allowed: ADMINISTRATOR, input: aboutPost },
  "moderation.dismiss": { allowed: ADMINISTRATOR, input: aboutPost },
};
