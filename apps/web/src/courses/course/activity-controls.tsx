import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ActivityState } from "@teachline/domain/activity/activity";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { ErrorNotice } from "@/ui/notice";
import type { ActivitySummary } from "../with-course";

const TONE_OF = { draft: "warning", open: "positive", closed: "neutral" } as const;

export function StateBadge({ state }: { state: ActivityState }): ReactNode {
  const t = useTranslations("courses.states");
  return (
    <Badge tone={TONE_OF[state]} data-testid="state">
      {t(state)}
    </Badge>
  );
}

type SetOpen = { setOpen(activityId: number, open: boolean, onDone?: () => void): void; error: unknown };

/** A second call before the first is answered is ignored, so its button need not be disabled and lose the focus. */
export function useSetOpen(): SetOpen {
  const [trpc, queryClient] = [useTRPC(), useQueryClient()];
  const { mutate, isPending, error } = useMutation(
    trpc.activity.setOpen.mutationOptions({
      onSuccess: () =>
        Promise.all([trpc.course, trpc.activity].map((area) => queryClient.invalidateQueries(area.pathFilter()))),
    }),
  );
  return { error, setOpen: (activityId, open, onSuccess) => isPending || mutate({ activityId, open }, { onSuccess }) };
}

type OpenButtonProps = { activity: ActivitySummary; past: boolean; size?: "small" | "medium" };

export function OpenButton({ activity: { id, state }, past, size }: OpenButtonProps): ReactNode {
  const t = useTranslations("courses.toggle");
  const { setOpen, error } = useSetOpen();
  if (past && state !== "open") return null;
  return (
    <>
      <Button size={size} className="min-w-20" data-testid="toggle-open" onClick={() => setOpen(id, state !== "open")}>
        {t(state)}
      </Button>
      <ErrorNotice error={error} />
    </>
  );
}
