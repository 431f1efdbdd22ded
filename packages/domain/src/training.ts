import type { Text } from "./form/form";

/** A course is taught in runs. A resource is studied alone, at any time. */
export const ENTRY_KINDS = ["course", "resource"] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export const TRAINING_LEVELS = ["basic", "intermediate", "advanced"] as const;
export type TrainingLevel = (typeof TRAINING_LEVELS)[number];

/** An invitation holds no seat. The others do. */
export const ENROLMENT_STATUSES = ["invited", "enrolled", "completed", "absent"] as const;
export type EnrolmentStatus = (typeof ENROLMENT_STATUSES)[number];

/** One line of the training catalogue. `code` is what a file calls it, and `outline` has one step a line. */
export type TrainingEntry = {
  code: string;
  kind: EntryKind;
  level: TrainingLevel;
  title: Text;
  outline: Text;
  keywords: string[];
  hours: number;
  link: string | null;
  /** Courses with the same name here are also evaluated together. */
  programme: string | null;
};

export const TRAINING_LIMITS = { outline: 4000, link: 2000, keywords: 12, hours: 1000, seats: 10_000, goals: 20 };

/** A level under the first calls for support, and one from the second for advanced work. */
export const WEAK_BELOW = 40;
export const STRONG_FROM = 70;

export function isWebLink(text: string): boolean {
  return /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);
}
