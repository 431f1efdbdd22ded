import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { open, rename, rm, stat } from "node:fs/promises";
import { basename } from "node:path";
import { Refusal } from "@teachline/domain/refusal";
import { notServed, unreachable, wrongChecksum } from "./fetch-refusals";
import type { PublishedFile } from "./published-encoder";

type Download = PublishedFile & {
  url: URL;
  path: string;
  stallMs: number;
  signal?: AbortSignal;
  onBytes(heldBytes: number): void;
};

/** Bytes gather in `path`.part, which a later call goes on from. Only a file with the right checksum gets its real name. */
export async function downloadFile(download: Download): Promise<void> {
  const { url, path, sizeBytes } = download;
  if (await isWhole(path, download)) return download.onBytes(sizeBytes);
  const partPath = `${path}.part`;
  for (let heldBytes = await sizeOf(partPath); heldBytes < sizeBytes; ) {
    const before = heldBytes;
    heldBytes = await receive(download, partPath, heldBytes);
    // A server may send less than the rest. One that ends its answer with nothing new has a different file.
    if (heldBytes <= before) break;
  }
  if (!(await isWhole(partPath, download))) {
    await rm(partPath, { force: true });
    throw wrongChecksum(url.host, basename(path));
  }
  await rename(partPath, path);
  download.onBytes(sizeBytes);
}

async function sizeOf(path: string): Promise<number> {
  return (await stat(path).catch(() => undefined))?.size ?? 0;
}

async function isWhole(path: string, { sizeBytes, sha256, signal }: Download): Promise<boolean> {
  if ((await sizeOf(path)) !== sizeBytes) return false;
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { signal, highWaterMark: 2 ** 20 })) hash.update(chunk);
  return hash.digest("hex") === sha256;
}

/** Writes one answer into the file, and returns the position after it. */
async function receive(download: Download, partPath: string, heldBytes: number): Promise<number> {
  const file = await open(partPath, "a");
  let end = heldBytes;
  try {
    for await (const { position, bytes } of chunksOf(download, heldBytes)) {
      // A server that ignores the range starts again.
      if (position < end) await file.truncate(position);
      await file.appendFile(bytes);
      end = position + bytes.length;
      if (end > download.sizeBytes) break;
      download.onBytes(end);
    }
    await file.sync();
    return end;
  } finally {
    await file.close();
  }
}

async function* chunksOf(download: Download, from: number): AsyncGenerator<{ position: number; bytes: Uint8Array }> {
  const { url, path, stallMs, signal } = download;
  const connection = new AbortController();
  const watchdog = setTimeout(() => connection.abort(new Error("ETIMEDOUT")), stallMs);
  try {
    const response = await fetch(url, {
      headers: from > 0 ? { range: `bytes=${from}-` } : {},
      signal: AbortSignal.any([connection.signal, ...(signal ? [signal] : [])]),
    });
    // There is nothing past `from`.
    if (response.status === 416) return;
    if (!response.ok || !response.body) throw notServed(url.host, basename(path), response.status);
    let position = response.status === 206 ? from : 0;
    for await (const bytes of response.body) {
      watchdog.refresh();
      yield { position, bytes };
      position += bytes.length;
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { cause, message } = error as Error & { cause?: { code?: string } };
    throw unreachable(url.host, cause?.code ?? message);
  } finally {
    clearTimeout(watchdog);
    connection.abort();
  }
}
