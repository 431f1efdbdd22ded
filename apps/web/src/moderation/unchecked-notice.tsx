import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { ErrorNotice, Notice } from "@/ui/notice";

const RECHECK_MS = 15_000;

export function UncheckedNotice({ count }: { count: number }): ReactNode {
  const t = useTranslations("moderation.unchecked");
  const { data, error } = useQuery(
    useTRPC().moderation.tagger.queryOptions(undefined, { refetchInterval: RECHECK_MS }),
  );
  const isDown = error !== null || data?.answering === false;
  return (
    <div className="mt-4 flex flex-col gap-2">
      <Notice tone={isDown ? "warning" : "neutral"} data-testid="moderation-unchecked">
        {t(isDown ? "down" : "working", { count })}
      </Notice>
      <ErrorNotice error={error} />
    </div>
  );
}
