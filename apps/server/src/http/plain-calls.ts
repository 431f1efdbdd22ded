// tRPC's adapter turns each request into a Fetch request and back, with web streams and five abort signals. For a short
// call that costs more than the call does. So well-formed JSON calls are answered here, and it is left all others:
// uploads, and whatever must be refused.

import type { IncomingMessage, ServerResponse } from "node:http";
import { appRouter } from "@teachline/api/router";
import type { RequestContext } from "@teachline/api/trpc";
import { type AnyTRPCProcedure, getTRPCErrorFromUnknown, getTRPCErrorShape, type TRPCError } from "@trpc/server";
import { getHTTPStatusCode } from "@trpc/server/http";
import type { TRPCResponse } from "@trpc/server/rpc";

export const MAX_BODY_BYTES = 2 ** 20;
export const MAX_BATCH_SIZE = 20;

const PROCEDURES = new Map(Object.entries(appRouter._def.procedures as unknown as Record<string, AnyTRPCProcedure>));
const utf8 = new TextDecoder();

type Call = { path: string; procedure: AnyTRPCProcedure; input: unknown };
export type PlainCalls = { isBatch: boolean; calls: Call[] };
export type OnError = (failure: { error: TRPCError; path: string | undefined }) => void;

/** Null for any other request. A body that was read to find that out is left in `body`, where the adapter looks for it. */
export async function readPlainCalls(
  path: string,
  request: IncomingMessage & { body?: string },
): Promise<PlainCalls | null> {
  const { method, headers, url = "" } = request;
  const hasJson = headers["content-type"] === "application/json" && Number(headers["content-length"]) <= MAX_BODY_BYTES;
  const type = method === "GET" ? "query" : method === "POST" && hasJson ? "mutation" : null;
  const search = new URLSearchParams(url.includes("?") ? url.slice(url.indexOf("?")) : "");
  const isBatch = search.get("batch") === "1";
  const paths = isBatch ? path.split(",") : [path];
  const areKnown = paths.every((one) => PROCEDURES.get(one)?._def.type === type);
  if (!areKnown || paths.length > MAX_BATCH_SIZE || headers["trpc-accept"]) return null;

  try {
    if (type === "mutation") request.body = await readText(request);
    const text = request.body ?? search.get("input");
    const sent = text ? JSON.parse(text) : undefined;
    if (isBatch && sent?.constructor !== Object) return null;
    const calls = paths.map((one, index) => ({
      path: one,
      procedure: PROCEDURES.get(one) as AnyTRPCProcedure,
      input: isBatch ? sent[index] : sent,
    }));
    return { isBatch, calls };
  } catch {
    return null;
  }
}

function readText(request: IncomingMessage): Promise<string> {
  const parts: Buffer[] = [];
  return new Promise((resolve, reject) => {
    request
      .on("data", (part) => parts.push(part))
      .on("end", () => resolve(utf8.decode(Buffer.concat(parts))))
      .on("error", reject);
  });
}

export async function answerPlainCalls(
  { isBatch, calls }: PlainCalls,
  ctx: RequestContext,
  response: ServerResponse,
  onError: OnError,
): Promise<void> {
  const leaving = new AbortController();
  response.on("close", () => response.writableEnded || leaving.abort());

  async function answer({ path, procedure, input }: Call, batchIndex: number): Promise<TRPCResponse> {
    const { type } = procedure._def;
    try {
      const getRawInput = async (): Promise<unknown> => input;
      return {
        result: { data: await procedure({ path, type, ctx, getRawInput, signal: leaving.signal, batchIndex }) },
      };
    } catch (cause) {
      const error = getTRPCErrorFromUnknown(cause);
      onError({ error, path });
      return { error: getTRPCErrorShape({ config: appRouter._def._config, error, type, path, input, ctx }) };
    }
  }
  const answers = await Promise.all(calls.map(answer));
  response.statusCode = getHTTPStatusCode(answers);
  response.setHeader("content-type", "application/json").end(JSON.stringify(isBatch ? answers : answers[0]));
}
