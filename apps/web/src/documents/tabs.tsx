import type { TextTask } from "@teachline/domain/text-models";
import { useTranslations } from "next-intl";
import type { ComponentType, ReactNode } from "react";
import { useUrlFilters } from "@/browser/use-url-filters";
import type { documents } from "@/messages/documents";
import { useSession } from "@/session/use-session";
import { Segmented } from "@/ui/segmented";
import { EntityComparison } from "./entities/entity-comparison";
import { ProfileView } from "./entities/profile-view";
import { TermTable } from "./entities/term-table";
import { EditionsView } from "./indicators/editions-view";
import { IndicatorsView } from "./indicators/indicators-view";
import { Reader } from "./reader/reader";
import type { DocumentHeading } from "./use-document";

export type Tab<Props> = {
  id: keyof typeof documents.en.tabs;
  task: TextTask;
  View: ComponentType<Props>;
  /** It has something to show before the model has said anything. */
  needsNoResults?: boolean;
};

export const DOCUMENT_TABS: Tab<{ document: DocumentHeading }>[] = [
  { id: "text", task: "entities", View: Reader, needsNoResults: true },
  { id: "entities", task: "entities", View: TermTable },
  { id: "profile", task: "entities", View: ProfileView },
  { id: "indicators", task: "indicators", View: IndicatorsView },
];

export const COMPARE_TABS: Tab<{ before: DocumentHeading; after: DocumentHeading }>[] = [
  { id: "entities", task: "entities", View: EntityComparison },
  { id: "indicators", task: "indicators", View: EditionsView },
];

/** The tab that the address names, and the control that changes it. */
export function useTab<Props>(all: Tab<Props>[]): [Tab<Props>, ReactNode] {
  const t = useTranslations("documents");
  const { moralIndicators } = useSession();
  const tabs = all.filter(({ task }) => task !== "indicators" || moralIndicators);
  const first = tabs[0] as Tab<Props>;
  const [filters, setFilters] = useUrlFilters({ tab: first.id });
  const tab = tabs.find(({ id }) => id === filters.tab) ?? first;
  const control = tabs.length > 1 && (
    <Segmented
      label={t("views")}
      testId="tab"
      className="md:self-start print:hidden"
      options={tabs.map(({ id }) => ({ value: id, label: t(`tabs.${id}`) }))}
      value={tab.id}
      onChange={(id) => setFilters({ tab: id })}
    />
  );
  return [tab, control];
}
