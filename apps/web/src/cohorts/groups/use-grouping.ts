import { useTranslations } from "next-intl";
import { useChoices } from "../filters/use-choices";
import type { Figures, Group, Overview } from "../overview";

export type NamedGroup = Figures & {
  key: string;
  label: string;
  /** Set for a unit that can be opened. */
  href?: string;
};

export type Grouping = {
  /** What the groups are: "Unit", or the attribute's name. */
  heading: string;
  groups: NamedGroup[];
  whole: NamedGroup;
};

export function useGrouping(overview: Overview, groupBy: string | undefined): Grouping {
  const t = useTranslations("cohorts");
  const { hrefOfUnit } = useChoices();

  function naming({ name, unitId }: Group): Omit<NamedGroup, keyof Figures> {
    if (unitId === null) return { key: `=${name}`, label: name || t("groups.noValue") };
    const key = String(unitId);
    if (unitId !== overview.unit.id) return { key, label: name, href: hrefOfUnit(unitId) };
    return { key, label: overview.groups.length > 1 ? t("groups.directlyIn", { unit: name }) : name };
  }

  return {
    heading: groupBy ?? t("filters.unit"),
    groups: overview.groups.map((group) => ({ ...group, ...naming(group) })),
    whole: { ...overview, key: "all", label: t("groups.whole") },
  };
}
