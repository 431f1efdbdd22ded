/** Why a moderator should read a comment before it is released, the most pressing first. */
export const COMMENT_FLAGS = ["safety", "abuse", "self", "name", "contact", "number", "link"] as const;
export type CommentFlag = (typeof COMMENT_FLAGS)[number];
