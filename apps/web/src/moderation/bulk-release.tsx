import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { Button } from "@/ui/button";
import { Dialog, DialogActions } from "@/ui/dialog";
import { ErrorNotice } from "@/ui/notice";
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
  const { id, flagged, unflagged: count } = campaign;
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
      <Dialog open={asking} onClose={() => setAsking(false)} title={t("moderation.bulk.title", { count })}>
        <p>{t("moderation.bulk.body")}</p>
        {flagged > 0 && <p className="mt-2">{t("moderation.bulk.flagged", { count: flagged })}</p>}
        <ErrorNotice error={release.error} className="mt-3" />
        <DialogActions>
          <Button onClick={() => setAsking(false)}>{t("common.cancel")}</Button>
          <Button
            variant="primary"
            data-testid="release-unflagged-confirm"
            pending={release.isPending}
            onClick={() => release.mutate({ campaignId: id })}
          >
            {t("moderation.bulk.confirm")}
          </Button>
        </DialogActions>
      </Dialog>
    </>
  );
}
