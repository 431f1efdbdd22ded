import type { IncomingMessage, ServerResponse } from "node:http";
import { readEnvelope } from "@teachline/formats/feeds/caliper/read-envelope";
import { FeedRefusal } from "@teachline/formats/feeds/feed-refusal";
import { parseJson } from "@teachline/formats/feeds/read-body";
import type { Context } from "@teachline/services/context";
import { takeEvents } from "@teachline/services/feed/take-events";
import { checkKey } from "@teachline/services/key/check-key";
import { readCredentials } from "./credentials";
import { answerFeed, contentTypeOf, queryOf, readBody, requireMethod } from "./feed-http";

export function handleCaliper(services: Context, request: IncomingMessage, response: ServerResponse): Promise<void> {
  return answerFeed(response, async () => {
    // Canvas's form for a stream takes only an address, so the bearer token may come there (RFC 6750, 2.3).
    const secret = queryOf(request).get("access_token");
    const holder = await checkKey(
      services,
      secret ? { secret } : readCredentials(request.headers.authorization),
      "feed",
    );
    requireMethod(response, "POST");
    const ids = await takeEvents(services, holder, async () => {
      if (!/^application\/(ld\+)?json$/.test(contentTypeOf(request)?.essence ?? "")) {
        throw new FeedRefusal(415, {
          en: "Content-Type must be application/json. In Canvas, turn off Sign Payload.",
          zh: "Content-Type 必须是 application/json。请在 Canvas 中关闭 Sign Payload。",
        });
      }
      return readEnvelope(parseJson(await readBody(request)));
    });
    return { events: ids.length };
  });
}
