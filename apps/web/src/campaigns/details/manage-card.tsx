import { useMutation, useQueryClient } from "@tanstack/react-query";
import { ListPlus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ErrorNotice, Notice } from "@/ui/notice";
import { ExplainedCheckbox } from "../explained-checkbox";
import type { Campaign } from "../status-badge";
import { DeleteButton } from "./actions";

export function ManageCard({ campaign, running }: { campaign: Campaign; running: boolean }): ReactNode {
  const t = useTranslations("campaigns");
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const { day } = useFormat();
  const refresh = { onSettled: () => queryClient.invalidateQueries(trpc.campaign.pathFilter()) };
  const repeat = useMutation(trpc.campaign.repeat.mutationOptions({ ...refresh, scope: { id: "repeat" } }));
  const extend = useMutation(trpc.campaign.extend.mutationOptions(refresh));
  const { id: campaignId, next, mayRepeat, hasAnswers } = campaign;
  const mayExtend = running && campaign.audience !== "teachers";
  if (!mayRepeat && !mayExtend && hasAnswers) return null;
  return (
    <Card title={t("actions.manage")}>
      <div className="flex flex-col items-start gap-4">
        {mayRepeat && (
          <ExplainedCheckbox
            label={t("create.repeats")}
            hint={
              next && !next.problem
                ? t("actions.next", { from: day(next.opensOn), to: day(next.closesOn), made: day(next.madeOn) })
                : t("create.repeatsHint")
            }
            checked={repeat.isPending ? repeat.variables.repeats : campaign.repeats}
            onChange={(event) => repeat.mutate({ campaignId, repeats: event.target.checked })}
            data-testid="campaign-repeats"
          />
        )}
        {mayExtend && (
          <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
            <Button
              pending={extend.isPending}
              onClick={() => extend.mutate({ campaignId })}
              data-testid="extend-campaign"
            >
              <ListPlus />
              {t("actions.extend")}
            </Button>
            <p className="grow basis-64 text-muted">{t("actions.extendHint")}</p>
          </div>
        )}
        {extend.data && (
          <Notice tone="positive" data-testid="extended">
            {t("actions.extended", extend.data)}
          </Notice>
        )}
        <ErrorNotice error={repeat.error ?? extend.error} />
        {!hasAnswers && <DeleteButton campaign={campaign} />}
      </div>
    </Card>
  );
}
