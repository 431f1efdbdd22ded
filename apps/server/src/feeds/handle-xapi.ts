import type { IncomingMessage, ServerResponse } from "node:http";
import type { FeedEvent } from "@teachline/formats/feeds/feed-event";
import { badRequest, FeedRefusal } from "@teachline/formats/feeds/feed-refusal";
import { parseJson } from "@teachline/formats/feeds/read-body";
import { demand } from "@teachline/formats/feeds/shape";
import { version } from "@teachline/formats/feeds/xapi/check-statement";
import { readMultipart } from "@teachline/formats/feeds/xapi/read-multipart";
import { readPutStatement, readStatements } from "@teachline/formats/feeds/xapi/read-statements";
import { XAPI_VERSION } from "@teachline/formats/feeds/xapi/statement";
import type { Context } from "@teachline/services/context";
import { takeEvents } from "@teachline/services/feed/take-events";
import { checkKey } from "@teachline/services/key/check-key";
import { readCredentials } from "./credentials";
import { answerFeed, contentTypeOf, queryOf, readBody, requireMethod } from "./feed-http";

const VERSION_HEADER = "X-Experience-API-Version";

/** The writing half of xAPI 1.0.3's statement resource, and its about resource, which needs no key. */
export function handleXapi(
  services: Context,
  resource: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeader(VERSION_HEADER, XAPI_VERSION);
  return answerFeed(response, async () => {
    if (resource === "/about") {
      requireMethod(response, "GET", "HEAD");
      return { version: [XAPI_VERSION] };
    }
    if (resource !== "/statements") {
      throw new FeedRefusal(404, {
        en: "Teachline has only /xapi/statements and /xapi/about: it is not a full record store.",
        zh: "Teachline 不是完整的学习记录库，只提供 /xapi/statements 和 /xapi/about。",
      });
    }
    const holder = await checkKey(services, readCredentials(request.headers.authorization), "feed");
    requireMethod(response, "POST", "PUT");
    const ids = await takeEvents(services, holder, () => readRequest(request));
    return request.method === "PUT" ? undefined : ids;
  });
}

async function readRequest(request: IncomingMessage): Promise<FeedEvent[]> {
  const subject = () => ({ en: `The header ${VERSION_HEADER}`, zh: `请求头 ${VERSION_HEADER} ` });
  demand(version, request.headers[VERSION_HEADER.toLowerCase()], subject);
  const [isPut, query, type] = [request.method === "PUT", queryOf(request), contentTypeOf(request)];
  if ([...query.keys()].some((name) => !isPut || name !== "statementId")) {
    throw badRequest(
      "POST takes no parameters, and PUT only statementId.",
      "POST 不接受参数，PUT 只接受 statementId。",
    );
  }
  if (type?.essence !== "application/json" && type?.essence !== "multipart/mixed") {
    throw badRequest(
      "Content-Type must be application/json or multipart/mixed.",
      "Content-Type 必须是 application/json 或 multipart/mixed。",
    );
  }
  const bytes = await readBody(request);
  const parts = type.type === "multipart" ? readMultipart(bytes, type.params.get("boundary")) : null;
  const body = parseJson(parts?.json ?? bytes);
  return isPut
    ? readPutStatement(body, query.get("statementId"), parts?.attached)
    : readStatements(body, parts?.attached);
}
