import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm";
import { useToast } from "@/ui/toast";
import { useRefresh } from "./use-refresh";

export function BulkRelease({ campaign }: { campaign: Outputs["moderation"]["queue"][number] }): ReactNode {
  const t = useTranslations();
  const toast = useToast();
  const refresh = useRefresh();
  const [asking, setAsking] = useState(false);
  const release = useMutation(
    useTRPC().moderation.releaseUnflagged.mutationOptions({
      onSuccess({ released }) {
        setAsking(false);
        toast(t("moderation.bulk.done", { count: released }));
        return refresh();
      },
    }),
  );
  const { id, flagged, unchecked, unflagged: count } = campaign;
  return (
    <>
      {count > 0 && (
        <Button
          variant="primary"
          className="sm:ml-auto"
          data-testid="release-unflagged"
          onClick={() => setAsking(true)}
        >
          {t("moderation.bulk.action", { count })}
        </Button>
      )}
      <ConfirmDialog
        open={asking}
        onClose={() => setAsking(false)}
        title={t("moderation.bulk.title", { count })}
        label={t("moderation.bulk.confirm")}
        variant="primary"
        mutation={release}
        onConfirm={() => release.mutate({ campaignId: id })}
      >
        <p>{t("moderation.bulk.body")}</p>
        {flagged > 0 && <p>{t("moderation.bulk.flagged", { count: flagged })}</p>}
        {unchecked > 0 && <p>{t("moderation.bulk.unchecked", { count: unchecked })}</p>}
      </ConfirmDialog>
    </>
  );
}
