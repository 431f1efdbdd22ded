import type { EntryKind, TrainingEntry, TrainingLevel } from "@teachline/domain/training";

/** The title, then each step of the outline. */
type Lines = [title: string, ...steps: string[]];

export function entry(
  code: string,
  [kind, level, hours]: [EntryKind, TrainingLevel, number],
  keywords: string,
  [en, ...enSteps]: Lines,
  [zh, ...zhSteps]: Lines,
): TrainingEntry {
  const outline = { en: enSteps.join("\n"), zh: zhSteps.join("\n") };
  return {
    code,
    kind,
    level,
    hours,
    keywords: keywords.split(" "),
    title: { en, zh },
    outline,
    link: null,
    programme: null,
  };
}
