import type { Need } from "@teachline/domain/import-plan";
import type { Localized } from "@teachline/domain/locale";
import { Refusal } from "@teachline/domain/refusal";

/** A fault of the whole file that one of the user's choices can settle. */
export class Unsettled extends Refusal {
  constructor(
    readonly need: Need,
    en: string,
    zh: string,
  ) {
    super("invalid", { en, zh });
  }
}

/** Thrown to give up on one row. Not an `Error`, because a million stack traces cost many seconds. */
export class RowFault {
  readonly text: Localized;

  constructor(en: string, zh: string) {
    this.text = { en, zh };
  }
}

const SHOWN_CHARS = 60;

/** The user's text, cut to fit in a message. */
export function shown(text: string): string {
  return text.length > SHOWN_CHARS ? `${text.slice(0, SHOWN_CHARS).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

/** `en` and `zh` finish a sentence that starts with the column and its value. */
export function cellFault(heading: string, value: string, en: string, zh: string): RowFault {
  return new RowFault(`${shown(heading)} "${shown(value)}" ${en}`, `${shown(heading)}“${shown(value)}”${zh}`);
}

export function grouped(count: number): string {
  return count.toLocaleString("en");
}
