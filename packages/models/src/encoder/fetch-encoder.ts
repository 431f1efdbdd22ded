import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { downloadFile } from "./download-file";
import { ENCODER_FILES } from "./encoder-folder";
import { badEndpoint, notWritable } from "./fetch-refusals";
import { PUBLISHED_ENCODER, type PublishedEncoder } from "./published-encoder";

export type FetchProgress = { receivedBytes: number; totalBytes: number };

export type FetchOptions = {
  /** Called for every chunk. What an earlier call fetched counts as received. */
  onProgress?(progress: FetchProgress): void;
  signal?: AbortSignal;
  /** By default HF_ENDPOINT, or else the Hugging Face hub. */
  endpoint?: string;
  encoder?: PublishedEncoder;
  /** How long the hub may send nothing. */
  stallMs?: number;
};

/** Fetches whatever `folder` lacks of the encoder. After a failure or an abort, the next call goes on from there. */
export async function fetchEncoder(folder: string, options: FetchOptions = {}): Promise<void> {
  const { onProgress, signal, encoder = PUBLISHED_ENCODER, stallMs = 60_000 } = options;
  const hub = hubAt(options.endpoint ?? (process.env.HF_ENDPOINT || "https://huggingface.co"));
  const totalBytes = Object.values(encoder.files).reduce((sum, { sizeBytes }) => sum + sizeBytes, 0);
  let doneBytes = 0;
  try {
    await mkdir(folder, { recursive: true });
    for (const name of ENCODER_FILES) {
      await downloadFile({
        ...encoder.files[name],
        url: new URL(`${encoder.name}/resolve/main/${name}`, hub),
        path: join(folder, name),
        stallMs,
        signal,
        onBytes: (heldBytes) => onProgress?.({ receivedBytes: doneBytes + heldBytes, totalBytes }),
      });
      doneBytes += encoder.files[name].sizeBytes;
    }
  } catch (error) {
    signal?.throwIfAborted();
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall && code ? notWritable(folder, code, totalBytes) : error;
  }
}

function hubAt(endpoint: string): URL {
  const hub = URL.parse(`${endpoint.trim().replace(/\/+$/, "")}/`);
  if (!hub || !/^https?:$/.test(hub.protocol) || hub.username || hub.password) throw badEndpoint();
  return hub;
}
