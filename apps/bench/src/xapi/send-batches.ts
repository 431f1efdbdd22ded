import assert from "node:assert/strict";
import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { timeMs } from "../harness/timing";

export type Store = { url: string; key: string; secret: string };

/** Each sender waits for its answer, and then takes the next batch. */
export function timeSendersMs<Batch>(
  senders: number,
  batches: Batch[],
  send: (batch: Batch) => Promise<unknown>,
): Promise<number> {
  const rest = batches.values();
  async function keepSending(): Promise<void> {
    for (const batch of rest) await send(batch);
  }
  return timeMs(() => Promise.all(Array.from({ length: senders }, keepSending)));
}

export async function timePostsMs({ url, key, secret }: Store, senders: number, bodies: Buffer[]): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const headers = { "content-type": "application/json", "x-experience-api-version": "1.0.3" };
  const options = { agent, headers, method: "POST", auth: `${key}:${secret}` };
  const elapsedMs = await timeSendersMs(senders, bodies, async (body) => {
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      request(url, options, resolve).on("error", reject).end(body),
    );
    assert.equal(response.statusCode, 200, await text(response));
  });
  agent.destroy();
  return elapsedMs;
}
