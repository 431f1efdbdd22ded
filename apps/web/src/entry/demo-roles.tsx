import { ChevronRight, ClipboardCheck, GraduationCap, Settings2, TrendingUp, UsersRound } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DEMO_ROLES, useDemoEntry } from "@/session/use-demo-entry";
import { Card } from "@/ui/card";

const ICONS = {
  teacher: TrendingUp,
  observer: ClipboardCheck,
  head: UsersRound,
  administrator: Settings2,
  student: GraduationCap,
};

export function DemoRoles(): ReactNode {
  const t = useTranslations();
  const { enter, entering } = useDemoEntry();
  return (
    <Card title={t("entry.demo.title")} description={t("entry.demo.description")}>
      <div className="grid gap-2">
        {DEMO_ROLES.map((role) => {
          const Icon = ICONS[role];
          return (
            <button
              key={role}
              type="button"
              disabled={entering}
              data-testid={`enter-as-${role}`}
              className="flex items-center gap-3 rounded-lg border p-2.5 text-left transition-colors hover:border-accent disabled:opacity-50"
              onClick={() => enter(role)}
            >
              <Icon className="size-9 shrink-0 rounded-lg bg-accent-soft p-2 text-accent" />
              <span className="grow">
                <span className="block font-medium">{t(`common.roles.${role}`)}</span>
                <span className="block text-muted text-xs">{t(`entry.demo.${role}`)}</span>
              </span>
              <ChevronRight className="size-4 shrink-0 text-muted" />
            </button>
          );
        })}
      </div>
    </Card>
  );
}
