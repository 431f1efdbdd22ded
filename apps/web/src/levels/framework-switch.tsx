import {
  DEFAULT_FRAMEWORK,
  FRAMEWORK_IDS,
  FRAMEWORKS,
  type Framework,
  type FrameworkId,
  frameworkById,
} from "@teachline/domain/frameworks";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { oneOf, useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { Segmented } from "@/ui/segmented";

/** The framework named in the address, and a way to name another. */
export function useFramework(): [Framework, (id: FrameworkId) => void] {
  const [filters, setFilters] = useUrlFilters({ framework: DEFAULT_FRAMEWORK.id });
  const id = oneOf(filters.framework, FRAMEWORK_IDS) ?? DEFAULT_FRAMEWORK.id;
  return [frameworkById(id), (framework) => setFilters({ framework })];
}

export function FrameworkSwitch(): ReactNode {
  const t = useTranslations("common");
  const format = useFormat();
  const [framework, setFramework] = useFramework();
  return (
    <div className="flex flex-col gap-x-4 gap-y-2 lg:flex-row lg:items-center">
      <Segmented
        label={t("framework")}
        testId="framework"
        className="shrink-0 sm:self-start lg:self-auto"
        options={FRAMEWORKS.map(({ id }) => ({ value: id, label: t(`frameworks.${id}`) }))}
        value={framework.id}
        onChange={setFramework}
      />
      <p className="text-muted text-xs">{format.text(framework.note)}</p>
    </div>
  );
}
