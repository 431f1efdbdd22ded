import { MAX_LESSON_MINUTES } from "@teachline/domain/observation";
import { useSyncExternalStore } from "react";

export const MS_PER_MINUTE = 60_000;

export function clampMinute(minute: number): number {
  return Math.min(MAX_LESSON_MINUTES, Math.max(0, Math.floor(minute) || 0));
}

/** Read from the start and not counted up, so that it is right after the phone has slept. */
export function minuteSince(startedAtMs: number): number {
  return clampMinute((Date.now() - startedAtMs) / MS_PER_MINUTE);
}

function everySecond(tick: () => void): () => void {
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}

export function useLessonMinute(startedAtMs: number | null): number | null {
  return useSyncExternalStore(everySecond, () => (startedAtMs === null ? null : minuteSince(startedAtMs)));
}
