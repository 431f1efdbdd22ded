import { deserialize, serialize } from "node:v8";
import { type Encoder, openEncoder } from "@teachline/models/encoder/encoder";
import { checkEncoderFolder } from "@teachline/models/encoder/encoder-folder";
import { hashWeights } from "@teachline/models/text-models/describe-weights";
import { openTextModel, type TextReader } from "@teachline/models/text-models/open-text-model";
import type { RetrainingJob } from "@teachline/models/text-models/retrain-text-model";
import { setThreadCount } from "@teachline/tensor/session";
import { ModelCache } from "../model-cache";
import { failure, unknownModel } from "../replies";
import type { ChildSettings, FromChild, Reply, Request } from "./requests";

// Both sizes of both tasks, and the two that a document begun before a promotion may still be using.
const MODELS_KEPT = 6;
/** Progress is told in steps no finer than this. */
const PROGRESS_STEP = 0.001;

/** The text child: answers the service that started it, and ends with it. */
export function serveParent({ device, threads, encoderDir }: ChildSettings): void {
  setThreadCount(threads);
  const readers = new ModelCache<TextReader>(MODELS_KEPT);
  const tell = (message: FromChild): unknown => process.send?.(message, undefined, {}, () => {});
  let encoder: Encoder | undefined;
  let toldShare = 0;

  function onProgress(share: number): void {
    if (Math.abs(share - toldShare) < PROGRESS_STEP) return;
    toldShare = share;
    tell({ progress: share });
  }

  /** Both tasks share the one encoder, which is opened for the first model that needs it. */
  async function optionsFor({ encoderId }: Pick<RetrainingJob, "encoderId">) {
    if (encoderId === null) return { device };
    encoder ??= await openEncoder(encoderDir, { device });
    return { device, encoder };
  }

  async function answer(request: Request): Promise<Reply> {
    switch (request.kind) {
      case "load": {
        const { task, hash, weights } = request;
        if (hashWeights(weights) !== hash) throw new Error(`The weights do not have the hash ${hash}.`);
        await readers.load(hash, async () => openTextModel(task, weights, await optionsFor(request)));
        return { ok: true, value: null };
      }
      case "read": {
        if (!readers.has(request.hash)) return unknownModel(request.hash);
        const answers = await readers.use(request.hash, ({ read }) => read(deserialize(request.texts)));
        return { ok: true, value: serialize(answers) };
      }
      case "retrain": {
        const { retrainTextModel } = await import("@teachline/models/text-models/retrain-text-model");
        const job: RetrainingJob = deserialize(request.job);
        return { ok: true, value: serialize(await retrainTextModel(job, { ...(await optionsFor(job)), onProgress })) };
      }
      case "check-encoder":
        return { ok: true, value: await checkEncoderFolder(encoderDir) };
      case "fetch-encoder": {
        const { fetchEncoder } = await import("@teachline/models/encoder/fetch-encoder");
        (await import("@teachline/models/text-models/honour-proxies")).honourProxies();
        await fetchEncoder(encoderDir);
        return { ok: true, value: null };
      }
    }
  }

  process.on("message", async (request: Request) => tell({ reply: await answer(request).catch(failure) }));
  process.once("disconnect", () => process.exit());
  if (!process.connected) process.exit();
}
