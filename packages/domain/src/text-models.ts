import type { Entity } from "./entities";
import type { Classification } from "./indicators";
import type { Localized } from "./locale";

export const TEXT_TASKS = ["entities", "indicators"] as const;
export type TextTask = (typeof TEXT_TASKS)[number];

export const MODEL_SIZES = ["small", "full"] as const;
export type ModelSize = (typeof MODEL_SIZES)[number];

/** Which model gave an answer. Version 0 is the shipped one, and `hash` is the SHA-256 of its weights, in hex. */
export type ModelLabel = { task: TextTask; size: ModelSize; version: number; hash: string };

/** Someone is waiting for a live call, so it goes ahead of every bulk call that has not begun. */
export type Lane = "live" | "bulk";

/** A call is not interrupted, so this much text bounds how long a live call waits behind it. */
export const CHARS_PER_CALL: Record<ModelSize, number> = { small: 20_000, full: 2_000 };

/** Of one request to `text.entities` or `text.indicators`. Lengths count UTF-16 units. */
export const TEXT_LIMITS = { texts: 2_000, textChars: 20_000, totalChars: 200_000, ratings: 100 } as const;

/** `scores` are a comment's own ratings, from 0 to 1. Only the tagger reads them. */
export type TextInput = { text: string; scores?: number[] };

/** What each task says of one text. */
export type TextAnswers = { entities: Entity[]; indicators: Classification };

/** Where, in a data folder, a fetched encoder is kept. */
export const ENCODER_SUBFOLDER = "encoder";

/** `configured` is a folder that the operator named, which nothing here writes to. */
export type EncoderStatus = { configured: boolean } & (
  | { state: "ready"; id: string }
  | { state: "fetching"; doneBytes: number; totalBytes: number }
  /** `doneBytes` are those that an earlier fetch left, and `problem` is why it ended or why the folder is of no use. */
  | { state: "absent"; doneBytes: number; totalBytes: number; problem: Localized | null }
);
