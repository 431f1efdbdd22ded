import clsx from "clsx";
import { CloudAlert, Inbox, type LucideIcon, SearchX } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isRefused } from "@/api/errors";
import { useErrorText } from "@/api/use-error-text";
import { Button } from "./button";

export function Skeleton({ className = "h-40" }: { className?: string }): ReactNode {
  return <div className={clsx("rounded-xl bg-line/60 motion-safe:animate-pulse", className)} />;
}

type EmptyStateProps = {
  icon?: LucideIcon;
  title: ReactNode;
  /** What to do next. */
  children?: ReactNode;
  action?: ReactNode;
  testId?: string;
};

export function EmptyState({
  icon: Icon = Inbox,
  title,
  children,
  action,
  testId = "empty",
}: EmptyStateProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center px-4 py-10 text-center" data-testid={testId}>
      <span className="mb-3 rounded-full bg-sunken p-3 text-muted">
        <Icon className="size-5" />
      </span>
      <div className="font-semibold text-base">{title}</div>
      {children && <p className="mt-1 text-muted">{children}</p>}
      {action && <div className="mt-4 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

export function FailedState({ error, onRetry }: { error: unknown; onRetry: () => void }): ReactNode {
  const t = useTranslations("common");
  const errorText = useErrorText();
  if (isRefused(error)) {
    return (
      <div role="alert">
        <EmptyState icon={SearchX} title={errorText(error)} testId="failed" />
      </div>
    );
  }
  return (
    <div role="alert">
      <EmptyState
        icon={CloudAlert}
        title={t("failed")}
        testId="failed"
        action={<Button onClick={onRetry}>{t("retry")}</Button>}
      >
        {errorText(error)}
      </EmptyState>
    </div>
  );
}
