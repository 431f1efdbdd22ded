// What the students' page and the server say to each other, as JSON. A failure is `{ error: Localized }`.

import type { Answers, Form } from "./form/form";
import type { Localized } from "./locale";

export const STUDENT_PATH = "/s";

/** No figure about fewer students than this is ever shown. */
export const MIN_GROUP_SIZE = 5;

/** A key's length says what it opens: a course's activities, one form through its open link, or a student's forms. */
export const KEY_LENGTHS = { course: 8, link: 10, code: 12 } as const;
export type KeyKind = keyof typeof KEY_LENGTHS;

/** Crockford's base 32, which has no letter that can be taken for a digit. */
export const KEY_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** A key as it was typed, in any case, width or spacing. */
export function readKey(typed: string): { key: string; kind: KeyKind } | null {
  const key = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\-‐-―]/g, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  const kind = (Object.keys(KEY_LENGTHS) as KeyKind[]).find((one) => KEY_LENGTHS[one] === key.length);
  return kind && [...key].every((letter) => KEY_ALPHABET.includes(letter)) ? { key, kind } : null;
}

export function spellKey(key: string): string {
  return key.replace(key.length === KEY_LENGTHS.link ? /(.{5})(?=.)/g : /(.{4})(?=.)/g, "$1-");
}

/** The key follows the `#`, which a browser never sends, so that no proxy's log holds it beside an address. */
export function studentLink(origin: string, key: string): string {
  return `${origin}${STUDENT_PATH}#${key}`;
}

export type StudentTask = {
  id: number;
  /** An index into `forms`. */
  form: number;
  /** The course, or else the unit that the form is about. */
  subject: string;
  teacher: string | null;
  className: string | null;
  /** Only a code can know this. */
  answered: boolean;
  /** For a class activity: something to read or watch first, and its last day. */
  link?: string | null;
  dueOn?: string | null;
};

/** `POST /s/api/open` with `{ key }`. */
export type StudentDesk = {
  kind: KeyKind;
  institution: string;
  simulated: boolean;
  title: string;
  /** Who will see the answers. */
  privacy: Localized;
  /** The last day on which it takes answers. */
  closesOn: string | null;
  forms: Form[];
  tasks: StudentTask[];
};

/** `POST /s/api/answer`. `submissionId` is random, made for this one task and kept for every retry. */
export type StudentAnswer = { key: string; taskId: number; submissionId: string; answers: Answers };

export type StudentReceipt = {
  /** `repeated`: this code or submission has already answered, and those first answers stand. */
  outcome: "stored" | "repeated";
  /** For a quiz: whether each question was answered rightly. */
  marks?: Record<string, boolean>;
};
