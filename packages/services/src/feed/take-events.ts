import { inGroups } from "@teachline/db/group-commit";
import { Refusal } from "@teachline/domain/refusal";
import type { FeedEvent } from "@teachline/formats/feeds/feed-event";
import { FeedRefusal } from "@teachline/formats/feeds/feed-refusal";
import { MAX_FEED_EVENTS } from "@teachline/formats/feeds/limits";
import { cachedForAccess, forgetAccess } from "../access/access-cache";
import { type Context, oncePerDatabase } from "../context";
import { SWITCHED_OFF } from "../feature/switched-off";
import { readSettings } from "../installation/read-settings";
import type { KeyHolder } from "../key/check-key";
import { deriveFeedEvidenceSoon } from "./derive-feed-evidence";
import { placeEvents } from "./place-events";
import type { Delivery } from "./plan-deliveries";
import { storeDeliveries } from "./store-deliveries";

/** Bounds the memory of a server whose senders are faster than its database. */
const MAX_UNCOMMITTED_EVENTS = 5 * MAX_FEED_EVENTS;

const intakes = oncePerDatabase((context) => ({
  commit: inGroups<Delivery>((deliveries) => storeDeliveries(context, deliveries)),
  uncommitted: 0,
}));

const collectsLogs = cachedForAccess(async (context) => (await readSettings(context)).logCollection);

/**
 * The way in for every feed. `read` gives the events of one request, or refuses it. All of them are stored or none,
 * and their ids are returned only after the commit.
 */
export async function takeEvents(
  context: Context,
  { keyId }: KeyHolder,
  read: () => FeedEvent[] | Promise<FeedEvent[]>,
): Promise<string[]> {
  const intake = intakes(context);
  try {
    // Senders treat 403 as final, where they would send a 5xx or a 429 again.
    if (!(await collectsLogs(context))) throw new FeedRefusal(403, SWITCHED_OFF.logCollection);
    const events = await read();
    await withRoom(intake, events.length, () => store(context, keyId, events));
    deriveFeedEvidenceSoon(context, events.length);
    return events.map(({ id }) => id);
  } catch (error) {
    // A conflict has been counted, and a server that is too busy takes on no more work.
    const isCounted = error instanceof FeedRefusal && (error.status === 409 || error.status === 429);
    if (error instanceof Refusal && !isCounted) await withRoom(intake, 0, () => intake.commit({ keyId, events: null }));
    throw error;
  }
}

async function withRoom(intake: { uncommitted: number }, events: number, work: () => Promise<void>): Promise<void> {
  const weight = Math.max(1, events);
  if (intake.uncommitted + weight > MAX_UNCOMMITTED_EVENTS) throw busy();
  intake.uncommitted += weight;
  try {
    await work();
  } finally {
    intake.uncommitted -= weight;
  }
}

async function store(context: Context, keyId: number, events: FeedEvent[]): Promise<void> {
  const deliver = async (): Promise<Delivery> => ({ keyId, events: await placeEvents(context, keyId, events) });
  try {
    await intakes(context).commit(await deliver());
  } catch (error) {
    if (error instanceof FeedRefusal) throw error;
    // Its whole group failed, perhaps over another's events, or a teacher who has just been merged away. Try it alone.
    forgetAccess(context);
    const [refusal] = await storeDeliveries(context, [await deliver()]);
    if (refusal) throw refusal;
  }
}

function busy(): FeedRefusal {
  return new FeedRefusal(429, {
    en: "Too many events are waiting to be stored. Wait for their answers, and send this again.",
    zh: "等待保存的事件过多。请待其得到答复后重新发送。",
  });
}
