import type { EncoderFile } from "./encoder-folder";

export type PublishedFile = { sizeBytes: number; sha256: string };
/** `name` is the model's on the hub, and `id` is what `openEncoder` finds for its weights. */
export type PublishedEncoder = { name: string; id: string; files: Record<EncoderFile, PublishedFile> };

/** Pinned by content and not by revision, as a mirror may serve only the main branch. Apache 2.0. */
export const PUBLISHED_ENCODER: PublishedEncoder = {
  name: "google-bert/bert-base-multilingual-cased",
  id: "eab3ed124bc0a07e",
  files: {
    "config.json": { sizeBytes: 625, sha256: "4d10c2021c6b5fbe8b70698abc6ccc6691dc28d1bae9732f7fa1087782feba7e" },
    "tokenizer.json": {
      sizeBytes: 1_961_828,
      sha256: "f4a4d5bf7301717e261fafbe26e1eb967f6ba4cb3ae0ab7a29f4642ec229f386",
    },
    "model.safetensors": {
      sizeBytes: 714_290_682,
      sha256: "876f584f15ebf14887dec17539c114bb99a032e96b9e72507a51c41e205337fc",
    },
  },
};
