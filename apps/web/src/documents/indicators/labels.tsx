import { INDICATOR_NAMES } from "@teachline/domain/indicator-names";
import { groupOf, INDICATORS, type Indicator, type IndicatorGroup } from "@teachline/domain/indicators";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { dimensionColor } from "@/levels/dimension-color";
import { Swatch } from "@/ui/swatch";

/** Borrowed from one framework, whose colours are tested to stay apart under colour blindness. */
export const GROUP_COLORS: Record<IndicatorGroup, string> = {
  A: dimensionColor("learners-digital-competence"),
  B: dimensionColor("digital-resources"),
  C: dimensionColor("digital-assessment"),
  D: dimensionColor("teaching-and-learning"),
};

export const indicatorsOf = (group: IndicatorGroup): Indicator[] =>
  INDICATORS.filter((indicator) => groupOf(indicator) === group);

/** "D3 Honesty and responsibility", or "No indicator" for null. */
export function useLabelName(): (label: Indicator | null) => string {
  const t = useTranslations("indicators");
  const format = useFormat();
  return (label) => (label ? `${label} ${format.text(INDICATOR_NAMES[label])}` : t("none"));
}

export function LabelName({ label }: { label: Indicator | null }): ReactNode {
  const nameOf = useLabelName();
  return (
    <span className="inline-flex items-baseline gap-1.5">
      <Swatch color={label ? GROUP_COLORS[groupOf(label)] : "var(--color-line-strong)"} />
      {nameOf(label)}
    </span>
  );
}

export function IndicatorOptions(): ReactNode {
  const nameOf = useLabelName();
  return INDICATORS.map((indicator) => (
    <option key={indicator} value={indicator}>
      {nameOf(indicator)}
    </option>
  ));
}

export const placeText = (place: string[]): string => place.join(" › ");

/** Of nothing, the share is 0. */
export const shareOf = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);
