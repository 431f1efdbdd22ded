import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Segmented } from "@/ui/segmented";

export const TABS = ["import", "history", "waiting", "feeds", "rules", "quality", "export"] as const;
type Tab = (typeof TABS)[number];

export function DataTabs({ tab, onChange }: { tab: Tab; onChange: (tab: Tab) => void }): ReactNode {
  const t = useTranslations("data.tabs");
  const format = useFormat();
  const waiting = useQuery(useTRPC().identity.list.queryOptions({ decided: false, search: "", page: 1 })).data?.waiting;
  const count = waiting ? (
    <Badge tone="warning" data-testid="waiting-count">
      {format.count(waiting)}
    </Badge>
  ) : null;
  return (
    <Segmented
      label={t("label")}
      testId="tab"
      className="md:self-start"
      options={TABS.map((value) => ({
        value,
        label: (
          <>
            {t(value)}
            {value === "waiting" && count}
          </>
        ),
      }))}
      value={tab}
      onChange={onChange}
    />
  );
}
