import type { Database } from "@teachline/db/connect";
import { FEED_OUTCOMES, type FeedCounts } from "@teachline/domain/feed";
import { hasOwnId } from "@teachline/formats/feeds/feed-event";
import { FeedRefusal } from "@teachline/formats/feeds/feed-refusal";
import type { Placed } from "./place-events";
import { findFingerprints, type Receipt } from "./receipts";
import { findVoided } from "./voids";

/** One request, which is stored whole or not at all. Without events, it was refused before it could be read. */
export type Delivery = { keyId: number; events: Placed[] | null };

export type Stored = Extract<Placed, { outcome: "stored" }>;
export type Waiting = Extract<Placed, { outcome: "waiting" }>;

/** Whether `stored` and `waiting` are new is for their tables to say, so `counts` leaves them out. */
export type Sender = { keyId: number; counts: FeedCounts; stored: Stored[]; waiting: Waiting[] };

export type Plan = {
  refusals: (FeedRefusal | null)[];
  senders: Sender[];
  receipts: Receipt[];
  voids: string[];
  fingerprints: Map<string, string>;
};

const isAction = (placed: Placed): placed is Stored | Waiting => "action" in placed;

/** It needs at most a row, a receipt and a count, so long as its id is new. */
const isSimple = (placed: Placed): boolean =>
  placed.outcome === "stored" ? !placed.alias : placed.outcome === "students" || placed.outcome === "unused";

export const areSimple = (deliveries: Delivery[]): boolean =>
  deliveries.every(({ events }) => events?.every(isSimple) ?? true);

/** Nothing need be looked up for it. Nearly all that Moodle sends is so. */
const isPlain = (placed: Placed): boolean => isSimple(placed) && !hasOwnId(placed.event);

/** What has come before: the ids that are void, and the fingerprint of each id that is taken. */
type Known = { voided: Set<string>; fingerprints: Map<string, string> };

/** It first takes the feeds' lock, or a statement could slip past its void, or past another with its id, on another server. */
export async function findKnown(tx: Database, deliveries: Delivery[]): Promise<Known> {
  const [named, voidable]: [string[], string[]] = [[], []];
  for (const placed of deliveries.flatMap(({ events }) => events ?? [])) {
    const { id, voids } = placed.event;
    if (hasOwnId(placed.event)) named.push(id);
    if (isAction(placed) && !isPlain(placed)) voidable.push(id);
    if (voids) for (const ids of [named, voidable]) ids.push(voids);
  }
  return { voided: await findVoided(tx, voidable), fingerprints: await findFingerprints(tx, named) };
}

/** Decides what to write, as if the deliveries had come one after another, and adds them to what is known. */
export function planDeliveries(deliveries: Delivery[], { voided, fingerprints }: Known): Plan {
  const senders = new Map<number, Sender>();
  const [receipts, voids]: [Receipt[], string[]] = [[], []];

  function accept(sender: Sender, placed: Placed): void {
    const { id, fingerprint, voids: target } = placed.event;
    const isRepeat = fingerprints.has(id) || (target !== undefined && voided.has(target));
    const stands = isAction(placed) && !voided.has(id);
    if (hasOwnId(placed.event) && !fingerprints.has(id)) {
      fingerprints.set(id, fingerprint);
      if (!stands || placed.outcome === "waiting") receipts.push({ id, fingerprint, lasting: isAction(placed) });
    }
    if (target !== undefined && !voided.has(target)) {
      voided.add(target);
      voids.push(target);
      // Its row is about to go, and its id must stay taken.
      const taken = fingerprints.get(target);
      if (taken) receipts.push({ id: target, fingerprint: taken, lasting: false });
    }
    if (!stands) sender.counts[isRepeat ? "repeated" : isAction(placed) ? "unused" : placed.outcome] += 1;
    else if (placed.outcome === "stored") sender.stored.push(placed);
    else sender.waiting.push(placed);
  }

  const refusals = deliveries.map(({ keyId, events }) => {
    const sender = senders.get(keyId) ?? { keyId, counts: noCounts(), stored: [], waiting: [] };
    senders.set(keyId, sender);
    const clash =
      events?.findIndex(({ event }) => (fingerprints.get(event.id) ?? event.fingerprint) !== event.fingerprint) ?? -1;
    if (!events || clash >= 0) sender.counts.refused += 1;
    else for (const placed of events) accept(sender, placed);
    return clash < 0 ? null : conflict(clash + 1);
  });
  return { refusals, senders: [...senders.values()], receipts, voids, fingerprints };
}

const noCounts = (): FeedCounts => Object.fromEntries(FEED_OUTCOMES.map((outcome) => [outcome, 0])) as FeedCounts;

function conflict(place: number): FeedRefusal {
  return new FeedRefusal(409, {
    en: `The id of item ${place} has already come with other content. Nothing in this request was stored.`,
    zh: `第 ${place} 条的 id 此前已用于其他内容。本次请求的内容均未保存。`,
  });
}
