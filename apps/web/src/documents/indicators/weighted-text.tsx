import type { ReactNode } from "react";
import type { Sentence } from "./use-indicators";

/** The sentence, with the words that weighed most marked: the heavier, the stronger. */
export function WeightedText({ sentence: { text, model } }: { sentence: Sentence }): ReactNode {
  const parts: ReactNode[] = [];
  let reached = 0;
  for (const { start, end, weight } of model.words.toSorted((a, b) => a.start - b.start)) {
    if (start < reached) continue;
    const background = `color-mix(in srgb, var(--color-accent) ${Math.round(10 + 25 * weight)}%, transparent)`;
    parts.push(
      text.slice(reached, start),
      <mark key={start} className="rounded-xs text-ink" style={{ background }}>
        {text.slice(start, end)}
      </mark>,
    );
    reached = end;
  }
  return [...parts, text.slice(reached)];
}

export const heaviestWords = ({ text, model }: Sentence): string[] =>
  model.words.map(({ start, end }) => text.slice(start, end));
