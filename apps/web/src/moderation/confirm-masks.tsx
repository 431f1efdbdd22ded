import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Inputs, useTRPC } from "@/api/trpc";
import { Button } from "@/ui/button";
import { ErrorNotice } from "@/ui/notice";
import { useToast } from "@/ui/toast";
import { useRefresh } from "./use-refresh";

type ConfirmMasksProps = Inputs["moderation"]["confirmMasks"] & { onDone: () => Promise<unknown> };

/** It stands below the comments, where a moderator arrives having read them. */
export function ConfirmMasks({ comments, onDone }: ConfirmMasksProps): ReactNode {
  const t = useTranslations("moderation");
  const toast = useToast();
  const refresh = useRefresh();
  const confirm = useMutation(
    useTRPC().moderation.confirmMasks.mutationOptions({
      onSuccess({ released }) {
        toast(t("bulk.done", { count: released }));
        return refresh().then(onDone);
      },
    }),
  );
  return (
    <div className="flex flex-col items-end gap-2 border-t py-3">
      <ErrorNotice error={confirm.error} className="self-stretch" />
      <Button
        variant="primary"
        pending={confirm.isPending}
        data-testid="confirm-masks"
        // The second click of a double one would confirm the next page unread.
        onClick={({ detail }) => detail < 2 && confirm.mutate({ comments })}
      >
        {t("mask.confirmPage", { count: comments.length })}
      </Button>
    </div>
  );
}
