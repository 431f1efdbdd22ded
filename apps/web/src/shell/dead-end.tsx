import { Compass, Lock, TriangleAlert, UserRound, UserRoundX } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ButtonLink } from "@/ui/button";
import { DocumentTitle } from "@/ui/page-header";
import { EmptyState } from "@/ui/states";

const ICONS = {
  "not-found": Compass,
  "no-permission": Lock,
  "no-role": UserRound,
  "no-teacher": UserRoundX,
  crashed: TriangleAlert,
};

/** Stands in for a page that cannot be shown. */
export function DeadEnd({ kind, action }: { kind: keyof typeof ICONS; action?: ReactNode }): ReactNode {
  const t = useTranslations("shell");
  const title = t(`${kind}.title`);
  return (
    <>
      <DocumentTitle title={title} />
      <EmptyState
        icon={ICONS[kind]}
        title={<h1>{title}</h1>}
        testId={kind}
        action={
          <>
            {action}
            {kind !== "no-role" && <ButtonLink href="/">{t("home")}</ButtonLink>}
          </>
        }
      >
        {t(`${kind}.advice`)}
      </EmptyState>
    </>
  );
}
