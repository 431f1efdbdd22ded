import type { IncomingMessage, ServerResponse } from "node:http";
import { appRouter } from "@teachline/api/router";
import type { Backend } from "@teachline/api/trpc";
import { SUBMISSION_LIMITS } from "@teachline/domain/assessment";
import { PATHWAY_LIMITS } from "@teachline/domain/pathways";
import { TEXT_LIMITS, TEXT_TASKS } from "@teachline/domain/text-models";
import { MAX_DOCUMENT_BYTES, MAX_FILE_BYTES } from "@teachline/domain/uploads";
import { nodeHTTPRequestHandler } from "@trpc/server/adapters/node-http";
import { readCredentials } from "../feeds/credentials";
import { logFailureIn } from "../log";
import { clientAddress, setCookies } from "./client";

const MAX_BODY_BYTES = 2 ** 20;
const MAX_BATCH_SIZE = 20;
/** Many JSON writers spell a Chinese character as \uXXXX. */
const ESCAPED_CHAR_BYTES = 6;
/** The procedures that take a file, or much text. */
const UPLOAD_BYTES = new Map([
  ...TEXT_TASKS.map((task) => [`text.${task}`, ESCAPED_CHAR_BYTES * TEXT_LIMITS.totalChars] as const),
  ["import.upload", MAX_FILE_BYTES],
  ["assessment.submit", SUBMISSION_LIMITS.fileBytes],
  ["interview.readFile", MAX_DOCUMENT_BYTES],
  ["document.add", MAX_DOCUMENT_BYTES],
  ["labelledSet.preview", MAX_DOCUMENT_BYTES],
  ["labelledSet.import", MAX_DOCUMENT_BYTES],
  ...["analyse", "fromFile", "addFigures"].map((name) => [`pathway.${name}`, PATHWAY_LIMITS.fileBytes] as const),
]);

export async function handleTrpc(
  backend: Backend,
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeader("cache-control", "no-store");
  const maxBytes = MAX_BODY_BYTES + (UPLOAD_BYTES.get(path) ?? 0);
  await nodeHTTPRequestHandler({
    router: appRouter,
    req: request,
    res: response,
    path,
    // A body that declares too much is refused at its first bytes.
    maxBodySize: Number(request.headers["content-length"]) > maxBytes ? 1 : maxBytes,
    maxBatchSize: MAX_BATCH_SIZE,
    createContext: () => ({
      ...backend,
      cookie: request.headers.cookie,
      credentials: readCredentials(request.headers.authorization),
      clientAddress: clientAddress(backend, request),
      setCookies: (cookies) => setCookies(backend, response, cookies),
    }),
    onError({ error, path: procedure }) {
      if (error.code === "INTERNAL_SERVER_ERROR" || error.code === "SERVICE_UNAVAILABLE")
        logFailureIn(procedure, error);
    },
  });
}
