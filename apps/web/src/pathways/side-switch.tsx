import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { oneOf, useUrlFilters } from "@/browser/use-url-filters";
import { Segmented } from "@/ui/segmented";
import { useWords } from "./use-words";
import { SIDES, type Side } from "./walk";

export function useSide(): [Side, (side: Side) => void] {
  const [filters, setFilters] = useUrlFilters({ side: "present" });
  return [oneOf(filters.side, SIDES) ?? "present", (side) => setFilters({ side })];
}

export function SideSwitch(): ReactNode {
  const t = useTranslations("pathways");
  const words = useWords();
  const [side, setSide] = useSide();
  const options = SIDES.map((value) => ({
    value,
    label: <span className="first-letter:uppercase">{words.outcome(value)}</span>,
  }));
  return (
    <Segmented
      label={t("side")}
      options={options}
      value={side}
      onChange={setSide}
      testId="side"
      className="print:hidden"
    />
  );
}
