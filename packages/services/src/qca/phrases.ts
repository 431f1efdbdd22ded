import type { Localized } from "@teachline/domain/locale";
import { shown } from "@teachline/formats/faults";

const NAMED_CASES = 5;

/** What a reader calls a column. An outcome under `negate` arrives as `~name`. */
export type NameOf = (column: string) => Localized;

export const ownName: NameOf = (column) => ({ en: column, zh: column });

export function quoted({ en, zh }: Localized): Localized {
  return { en: `"${shown(en)}"`, zh: `“${shown(zh)}”` };
}

export function listed(cases: string[]): Localized {
  const names = cases.slice(0, NAMED_CASES).map((name) => quoted(ownName(name)));
  const more = cases.length - names.length;
  return {
    en: `${cases.length > 1 ? "cases" : "case"} ${names.map(({ en }) => en).join(", ")}${more > 0 ? ` and ${more} more` : ""}`,
    zh: `案例${names.map(({ zh }) => zh).join("、")}${more > 0 ? `等 ${cases.length} 个` : ""}`,
  };
}

export function figure(value: number): number {
  return Number(value.toPrecision(4));
}
