import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { useSession } from "@/session/use-session";
import { Card } from "@/ui/card";
import { Checkbox } from "@/ui/field";
import { ErrorNotice } from "@/ui/notice";

export function IndicatorsCard(): ReactNode {
  const t = useTranslations("settings");
  const { moralIndicators } = useSession();
  const change = useMutation(useTRPC().textModel.switchIndicators.mutationOptions(useSaved(t("saved"))));
  return (
    <Card title={t("indicators.title")} description={t("indicators.description")} className="max-w-3xl">
      <Checkbox
        label={t("indicators.label")}
        checked={change.isPending ? change.variables.moralIndicators : moralIndicators}
        onChange={(event) => change.mutate({ moralIndicators: event.target.checked })}
        data-testid="moral-indicators"
      />
      <ErrorNotice error={change.error} className="mt-2" />
    </Card>
  );
}
