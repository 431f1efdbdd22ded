import type { Entity } from "@teachline/domain/entities";
import { badLine, type Passage } from "./passage";

export const MARK = /\[([^[\]|]+)\|([^[\]|\s]+)\]/;

/** One passage, such as "We used [Kahoot|TOOL] today." Square brackets serve only for marks. */
export function readMarkedLine(line: string, index: number): Passage {
  // With two groups, a split gives plain text, a mention and its type in turn.
  const parts = line.trim().split(MARK);
  const entities: Entity<string>[] = [];
  let text = parts[0] as string;
  for (let at = 1; at < parts.length; at += 3) {
    const [mention, type, after] = parts.slice(at, at + 3) as [string, string, string];
    entities.push({ start: text.length, end: text.length + mention.length, type });
    text += mention + after;
  }
  if (/[[\]]/.test(text)) {
    throw badLine(
      index,
      "a square bracket is not part of a mark such as [Li Wei|PER]",
      "有方括号不属于 [李伟|PER] 这样的标记",
    );
  }
  return { text, entities };
}
