import type { IncomingMessage, ServerResponse } from "node:http";
import { MIMEType } from "node:util";
import { badRequest, FeedRefusal } from "@teachline/formats/feeds/feed-refusal";
import { MAX_FEED_BYTES } from "@teachline/formats/feeds/limits";
import { tooLarge, unpack } from "@teachline/formats/feeds/read-body";
import getRawBody from "raw-body";
import { explainFailure } from "./explain-failure";

const RETRY_AFTER_SECONDS = 5;

/** Answers with what `work` gives: as JSON with 200, or with 204 if it gives nothing. No cookie or address is read. */
export async function answerFeed(response: ServerResponse, work: () => Promise<unknown>): Promise<void> {
  let reply: unknown;
  try {
    reply = await work();
    if (reply === undefined) return void response.writeHead(204).end();
  } catch (failure) {
    const { status, error } = explainFailure(failure);
    response.statusCode = status;
    if (status === 401) response.setHeader("www-authenticate", 'Basic realm="Teachline feeds", Bearer');
    if (status === 429 || status >= 500) response.setHeader("retry-after", RETRY_AFTER_SECONDS);
    // The rest of the body is let go by, or its sender would still be writing and never read the answer.
    response.req.resume();
    reply = { error };
  }
  response.setHeader("content-type", "application/json; charset=utf-8").setHeader("cache-control", "no-store");
  response.end(JSON.stringify(reply));
}

export function requireMethod(response: ServerResponse, ...methods: string[]): void {
  if (methods.includes(response.req.method ?? "")) return;
  response.setHeader("allow", methods.join(", "));
  throw new FeedRefusal(405, {
    en: `This address takes ${methods.join(" and ")} only. Teachline takes events in, and gives none back.`,
    zh: `此地址只接受 ${methods.join(" 和 ")}。Teachline 只接收事件，不提供查询。`,
  });
}

export function queryOf({ url = "" }: IncomingMessage): URLSearchParams {
  return new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
}

export function contentTypeOf({ headers }: IncomingMessage): MIMEType | null {
  try {
    return new MIMEType(headers["content-type"] ?? "");
  } catch {
    return null;
  }
}

export async function readBody(request: IncomingMessage): Promise<Buffer> {
  const { "content-length": length, "content-encoding": encoding } = request.headers;
  const bytes = await getRawBody(request, { length, limit: MAX_FEED_BYTES }).catch(({ status }) => {
    throw status === 413 ? tooLarge() : badRequest("The body ended early.", "正文不完整。");
  });
  return unpack(bytes, encoding);
}
