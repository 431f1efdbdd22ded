import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isRefused } from "@/api/errors";
import { Notice } from "./notice";
import { FailedState, Skeleton } from "./states";

type QueryViewProps<Data> = {
  query: { data: Data | undefined; error: unknown; refetch: () => unknown };
  skeleton?: ReactNode;
  isEmpty?: (data: Data) => boolean;
  empty?: ReactNode;
  children: (data: Data) => ReactNode;
};

/** Picks a query's loading, failed, empty or loaded state. Data outlasts a failed refresh, but not a refused one. */
export function QueryView<Data>({ query, skeleton, isEmpty, empty, children }: QueryViewProps<Data>): ReactNode {
  const t = useTranslations("common");
  const { data, error } = query;
  if (error && (data === undefined || isRefused(error))) {
    return <FailedState error={error} onRetry={() => query.refetch()} />;
  }
  if (data === undefined) {
    return (
      <div role="status" aria-label={t("loading")} data-testid="loading">
        {skeleton ?? <Skeleton />}
      </div>
    );
  }
  return (
    <>
      {error ? <Notice tone="warning">{t("stale")}</Notice> : null}
      {isEmpty?.(data) ? empty : children(data)}
    </>
  );
}
