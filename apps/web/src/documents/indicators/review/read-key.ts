import { INDICATOR_GROUPS, INDICATORS, type Indicator, type IndicatorGroup } from "@teachline/domain/indicators";

export type Command =
  | { kind: "suggestion"; index: number }
  | { kind: "group"; group: IndicatorGroup | null }
  | { kind: "label"; label: Indicator | null }
  | { kind: "move"; by: number }
  | { kind: "undo" };

/** A group's letter and then a digit name an indicator. A digit alone takes that suggestion, the model's own being 1. */
export function readKey(key: string, begun: IndicatorGroup | null): Command | null {
  const upper = key.toUpperCase();
  const group = INDICATOR_GROUPS.find((letter) => letter === upper);
  if (group) return { kind: "group", group };
  if (begun) {
    const label = INDICATORS.find((indicator) => indicator === begun + key);
    if (label) return { kind: "label", label };
    if (/^(?:\d|Enter|Escape|Backspace)$/.test(key)) return { kind: "group", group: null };
  }
  if (key === "Enter" || /^[1-3]$/.test(key))
    return { kind: "suggestion", index: key === "Enter" ? 0 : Number(key) - 1 };
  if (upper === "N" || key === "0") return { kind: "label", label: null };
  if (upper === "U") return { kind: "undo" };
  if (key === "ArrowRight" || key === "ArrowLeft") return { kind: "move", by: key === "ArrowRight" ? 1 : -1 };
  return null;
}
