import type { Localized } from "@teachline/domain/locale";
import { Refusal } from "@teachline/domain/refusal";
import { grouped } from "../faults";
import { MAX_FEED_EVENTS } from "./limits";

/** Feeds are read by programs, which go by the HTTP status that their standard gives to each cause. */
export class FeedRefusal extends Refusal {
  constructor(
    readonly status: number,
    text: Localized,
  ) {
    super("invalid", text);
  }
}

export function badRequest(en: string, zh: string): FeedRefusal {
  return new FeedRefusal(400, { en, zh });
}

/** One item or a list of them, as a list of no more than the limit. */
export function limitedList(body: unknown): unknown[] {
  const items = Array.isArray(body) ? body : [body];
  if (items.length <= MAX_FEED_EVENTS) return items;
  throw new FeedRefusal(413, {
    en: `A request may hold ${grouped(MAX_FEED_EVENTS)} events, and this has ${grouped(items.length)}. Send smaller batches.`,
    zh: `每次请求最多 ${grouped(MAX_FEED_EVENTS)} 条事件，本次有 ${grouped(items.length)} 条。请分批发送。`,
  });
}
