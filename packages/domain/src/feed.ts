export const XAPI_PATH = "/xapi";
export const CALIPER_PATH = "/caliper";
export const FEED_NAMESPACE = "/feed";

/** What becomes of an event. `voided` counts statements that take another back, and `refused` counts whole requests. */
export const FEED_OUTCOMES = ["stored", "repeated", "students", "unused", "waiting", "voided", "refused"] as const;

export type FeedOutcome = (typeof FEED_OUTCOMES)[number];
export type FeedCounts = Record<FeedOutcome, number>;

/** The acknowledgement of a message on the socket. `status` is what HTTP would have answered. */
export type FeedAnswer = { ok: true; ids: string[] } | { ok: false; status: number; error: string };
