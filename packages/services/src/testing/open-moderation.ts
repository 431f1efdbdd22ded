import { occurrences } from "@teachline/domain/mask-text";
import { countCommentMentions } from "../feedback-report/count-comment-mentions";
import { decideComment } from "../moderation/decide-comment";
import { listComments } from "../moderation/list-comments";
import { releaseUnflagged } from "../moderation/release-unflagged";
import { tagComments } from "../moderation/tag-comments";
import { listedTagger } from "./listed-tagger";
import { openCollege } from "./open-college";
import { appoint, publishFeedback } from "./publish-feedback";

export const texts = ({ rows }) => rows.map(({ text }) => text);

/** A closed campaign of these classes, with a moderator for each [staff id, unit]. The tagger has had one round. */
export async function openModeration(posts, classes, tagger = listedTagger()) {
  const college = await openCollege();
  const { context } = college;
  for (const [staffId, unit] of posts) await appoint(college, staffId, unit);
  const campaign = await publishFeedback(college, classes);
  const { campaignId } = campaign;
  const tag = () => tagComments(context, tagger);
  await tag();
  const ids = new Map((await college.rows("select text, id from feedback_comments")).map((row) => [row.text, row.id]));
  return {
    college,
    ...campaign,
    ids,
    tag,
    queue: async (staffId, status = "waiting", search = "") =>
      listComments(context, await college.as(staffId), { campaignId, status, search, page: 1 }),
    /** Each mask is a span, or words to hide. */
    async decide(staffId, text, from, to, parts) {
      const masks = parts?.flatMap((part) => (typeof part === "string" ? occurrences(text, part) : part));
      return decideComment(context, await college.as(staffId), { id: ids.get(text), from, to, masks });
    },
    releaseAll: async (staffId) => releaseUnflagged(context, await college.as(staffId), { campaignId }),
    mentions: async (staffId, scope) =>
      countCommentMentions(context, await college.as(staffId), { campaignId, ...scope }),
  };
}
