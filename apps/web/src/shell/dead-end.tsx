import type { LucideIcon } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ButtonLink } from "@/ui/button";
import { DocumentTitle } from "@/ui/page-header";
import { EmptyState } from "@/ui/states";

type DeadEndProps = {
  kind: "not-found" | "no-permission" | "no-role" | "no-teacher" | "crashed";
  icon: LucideIcon;
  action?: ReactNode;
};

/** Stands in for a page that cannot be shown. */
export function DeadEnd({ kind, icon, action }: DeadEndProps): ReactNode {
  const t = useTranslations("shell");
  const title = t(`${kind}.title`);
  return (
    <>
      <DocumentTitle title={title} />
      <EmptyState
        icon={icon}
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
