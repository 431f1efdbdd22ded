import type { Localized } from "./locale";

export type RefusalKind =
  "invalid" | "signed-out" | "forbidden" | "not-found" | "conflict" | "throttled" | "unavailable";

/** A failure that its reader can act on. Pages and commands show the text as it is, without a stack. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    readonly text: Localized,
    options?: ErrorOptions,
  ) {
    super(text.en, options);
    this.name = "Refusal";
  }
}

export function invalid(en: string, zh: string): Refusal {
  return new Refusal("invalid", { en, zh });
}

/** Why one row of a file cannot be used. `row` is the number that a spreadsheet shows beside it. */
export type RowProblem = { row: number; text: Localized };
