import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Localized } from "@teachline/domain/locale";
import { Refusal } from "@teachline/domain/refusal";
import { sumBy } from "@teachline/domain/sum-by";
import type { EncoderStatus } from "@teachline/domain/text-models";
import { ENCODER_FILES } from "@teachline/models/encoder/encoder-folder";
import { PUBLISHED_ENCODER } from "@teachline/models/encoder/published-encoder";
import { failure } from "../replies";
import type { Reply } from "./requests";
import { askAlone, type Child } from "./start-child";

/** A configured folder is the operator's, and is only read. */
export type EncoderPlace = { folder: string; configured: boolean };

export type EncoderKeeper = {
  status(): Promise<EncoderStatus>;
  /** Begins or resumes the download, unless it is under way or the encoder is ready. */
  fetch(): Promise<void>;
  /** Keeps what has arrived. */
  cancel(): Promise<void>;
};

export function keepEncoder(
  { folder, configured }: EncoderPlace,
  start: () => Child,
  closing: AbortSignal,
): EncoderKeeper {
  let fetching: { cancelling: AbortController; done: Promise<void> } | undefined;
  let fetchProblem: Localized | null = null;
  let checked: { stamp: string; reply: Promise<Reply> } | undefined;

  /** The files are opened again only once they have changed, as when a command has fetched them. */
  async function check(files: FileFacts[]): Promise<Reply> {
    const stamp = JSON.stringify(files);
    if (checked?.stamp !== stamp)
      checked = { stamp, reply: askAlone(start, { kind: "check-encoder" }, { signal: closing }) };
    const reply = await checked.reply;
    if (!reply.ok && reply.error === "refused" && reply.kind === "unavailable") checked = undefined;
    return reply;
  }

  async function status(): Promise<EncoderStatus> {
    const totalBytes = sumBy(Object.values(PUBLISHED_ENCODER.files), ({ sizeBytes }) => sizeBytes);
    const files = await listFiles(folder);
    const doneBytes = Math.min(
      totalBytes,
      sumBy(files, ({ size }) => size),
    );
    if (fetching) return { configured, state: "fetching", totalBytes, doneBytes };
    const isWhole = ENCODER_FILES.every((needed) => files.some(({ name }) => name === needed));
    const reply = isWhole || configured ? await check(files) : undefined;
    if (reply?.ok) return { configured, state: "ready", id: reply.value as string };
    return { configured, state: "absent", totalBytes, doneBytes, problem: fetchProblem ?? problemOf(reply) };
  }

  async function download(signal: AbortSignal): Promise<void> {
    const reply = await askAlone(start, { kind: "fetch-encoder" }, { signal }).catch(failure);
    fetchProblem = signal.aborted ? null : problemOf(reply);
    fetching = undefined;
  }

  return {
    status,
    async fetch() {
      if (configured) {
        throw new Refusal("conflict", {
          en: "ENCODER_DIR names the encoder's folder, so nothing is fetched. Put the encoder there, or unset it.",
          zh: "已通过 ENCODER_DIR 指定编码器所在的文件夹，因此不会下载。请将编码器放入该文件夹，或取消该设置。",
        });
      }
      if ((await status()).state === "ready" || fetching) return;
      const cancelling = new AbortController();
      fetching = { cancelling, done: download(cancelling.signal) };
    },
    async cancel() {
      fetching?.cancelling.abort();
      await fetching?.done;
    },
  };
}

type FileFacts = { name: string; size: number; changedAtMs: number };

async function listFiles(folder: string): Promise<FileFacts[]> {
  const names = await readdir(folder).catch(() => []);
  const facts = names.map((name) =>
    stat(join(folder, name)).then(
      ({ size, ctimeMs }) => [{ name, size, changedAtMs: ctimeMs }],
      () => [],
    ),
  );
  return (await Promise.all(facts)).flat();
}

function problemOf(reply: Reply | undefined): Localized | null {
  if (!reply || reply.ok) return null;
  return reply.error === "refused" ? reply.text : { en: reply.message, zh: `发生错误：${reply.message}` };
}
