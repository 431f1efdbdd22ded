"use client";

import clsx from "clsx";
import { FlaskConical } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DEMO_ROLES, useDemoEntry } from "@/session/use-demo-entry";
import { useSessionQuery } from "@/session/use-session";

export function DemoBanner(): ReactNode {
  const t = useTranslations();
  const session = useSessionQuery().data;
  const { enter, entering } = useDemoEntry();
  if (!session?.simulated) return null;
  // Roles are listed from the least to the most senior.
  const current = session.person?.roles.at(-1);
  return (
    <aside
      aria-label={t("shell.demo.label")}
      data-testid="simulated"
      className="bg-warning-soft text-warning text-xs print:mb-4"
    >
      <div className="flex min-h-9 px-4 sm:px-5 flex-wrap items-center justify-between gap-x-4 py-1">
        <p className="flex min-h-6 items-center gap-1.5">
          <FlaskConical className="size-3.5 shrink-0" />
          <strong className="whitespace-nowrap font-semibold">{t("shell.demo.label")}</strong>
          {t("shell.demo.note")}
        </p>
        {session.demoEntry && session.person && (
          <div className="flex flex-wrap items-center gap-0.5 print:hidden">
            <span className="mr-1 max-sm:sr-only">{t("shell.demo.viewAs")}</span>
            {DEMO_ROLES.map((role) => (
              <button
                key={role}
                type="button"
                aria-pressed={role === current}
                disabled={entering}
                data-testid={`switch-role-${role}`}
                className={clsx(
                  "min-h-7 rounded-full px-1.5 font-medium sm:px-2.5",
                  role === current ? "bg-warning text-warning-soft" : "hover:underline",
                )}
                onClick={() => enter(role)}
              >
                {t(`common.roles.${role}`)}
              </button>
            ))}
          </div>
        )}
      </div>
    </aside>
  );
}
