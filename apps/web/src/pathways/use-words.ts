import { calibrationOf, isFalling } from "@teachline/domain/pathways";
import { useLocale, useTranslations } from "next-intl";
import { useFormat } from "@/i18n/use-format";
import { type Side, useWalk } from "./walk";

const MAX_NAMED = 6;

export type Literal = { condition: string; present: boolean };

export type Words = {
  title: (key: string) => string;
  /** The set that a column was calibrated to: its title, marked if being in it means a low value. */
  set: (key: string) => string;
  /** For within a sentence: "high leadership support". */
  state: (literal: Literal) => string;
  outcome: (side: Side) => string;
  sentence: (literals: Literal[], side: Side) => string;
  /** Some cases, by their positions among those analysed, in their own order and not by any figure. */
  cases: (positions: number[]) => string;
  some: (names: string[]) => string;
  /** Consistency, coverage or membership. */
  share: (value: number | null) => string;
  value: (value: number) => string;
};

export function useWords(): Words {
  const t = useTranslations("pathways.words");
  const format = useFormat();
  const locale = useLocale();
  const { saved, settings, cases } = useWalk();
  const columnOf = (key: string) => saved.snapshot.columns.find((column) => column.key === key);

  function title(key: string): string {
    return format.text(columnOf(key)?.title ?? {});
  }
  function falls(key: string): boolean {
    const column = columnOf(key);
    return column !== undefined && isFalling(calibrationOf(column, settings));
  }
  function state({ condition, present }: Literal): string {
    const { en, zh } = columnOf(condition)?.title ?? {};
    // A file's heading is the same in both languages, and keeps its capitals.
    const name = en === zh ? title(condition) : title(condition).toLowerCase();
    return t(present === falls(condition) ? "low" : "high", { name });
  }
  function some(names: string[]): string {
    if (names.length <= MAX_NAMED) return format.list(names);
    const first = names.slice(0, MAX_NAMED - 1);
    return t("andMore", { names: first.join(t("comma")), more: names.length - first.length });
  }
  const outcome = (side: Side): string => state({ condition: settings.outcome ?? "", present: side === "present" });

  return {
    title,
    state,
    outcome,
    some,
    set: (key) => (falls(key) ? t("fallingSet", { name: title(key) }) : title(key)),
    sentence: (literals, side) =>
      literals.length > 0
        ? t("path", { states: format.list(literals.map(state)), outcome: outcome(side) })
        : t("emptyPath", { outcome: outcome(side) }),
    cases: (positions) => some(positions.toSorted((a, b) => a - b).map((position) => cases[position] ?? "")),
    share: (value) => (value === null ? "–" : value.toFixed(3)),
    value: (value) => value.toLocaleString(locale, { maximumSignificantDigits: 6 }),
  };
}
