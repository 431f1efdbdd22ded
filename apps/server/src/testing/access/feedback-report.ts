import { appoint, publishFeedback, saying } from "@teachline/services/testing/publish-feedback";
import { ADMINISTRATOR, SEES_TEACHER, SIGNED_IN } from "./roles";

// The observer moderates Engineering, which shows that no role does.
export async function prepare({ college }) {
  const { campaignId } = await publishFeedback(college, [["007", "Welding", saying("Too fast")]]);
  await appoint(college, "O1", "Engineering");
  const [{ id: commentId }] = await college.rows("select id from feedback_comments");
  return { campaignId, commentId };
}

const MODERATOR = ["observer"];
const aboutReport = ({ campaignId, teacherId }) => ({ campaignId, teacherId });
const aboutPost = ({ teacherId, unitId }) => ({ personId: teacherId, unitId });

export const procedures = {
  "feedbackReport.list": { allowed: SIGNED_IN.filter((role) => role !== "observer") },
  "feedbackReport.read": { allowed: SEES_TEACHER, input: aboutReport },
  "feedbackReport.comments": { allowed: SEES_TEACHER, input: aboutReport },
  "feedbackReport.mentions": { allowed: SEES_TEACHER, input: aboutReport },
  "moderation.tagger": { allowed: MODERATOR },
  "moderation.confirmMasks": {
    allowed: MODERATOR,
    input: ({ commentId }) => ({ comments: [{ id: commentId, masks: [] }] }),
  },
  "moderation.queue": { allowed: MODERATOR },
  "moderation.comments": { allowed: MODERATOR, input: ({ campaignId }) => ({ campaignId, status: "waiting" }) },
  "moderation.decide": {
    allowed: MODERATOR,
    input: ({ commentId }) => ({ id: commentId, from: "waiting", to: "withheld" }),
  },
  "moderation.releaseUnflagged": { allowed: MODERATOR, input: ({ campaignId }) => ({ campaignId }) },
  "moderation.moderators": { allowed: ADMINISTRATOR },
  "moderation.appoint": { allowed: ADMINISTRATOR, input: aboutPost },
  "moderation.dismiss": { allowed: ADMINISTRATOR, input: aboutPost },
};
