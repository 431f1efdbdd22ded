import { useMutation, useQuery } from "@tanstack/react-query";
import { MODEL_SIZES, type ModelSize, type TextTask } from "@teachline/domain/text-models";
import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { isActive } from "@/models/use-models";
import { useSession } from "@/session/use-session";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { linkTo } from "@/ui/link-to";
import { ErrorNotice, Notice } from "@/ui/notice";
import { useToast } from "@/ui/toast";
import { useModelName } from "./model-badge";
import { type Upkeep, useRefreshUpkeep } from "./use-upkeep";

type TaskProps = { task: TextTask; upkeep: Upkeep; onStarted: () => void };

export function TaskCard(props: TaskProps): ReactNode {
  const { task, upkeep } = props;
  const t = useTranslations("textModels");
  const isOff = !useSession().moralIndicators && task === "indicators";
  const labels = upkeep.labels[task];
  return (
    <Card title={t(`tasks.${task}`)} description={t(`about.${task}`)} data-testid={`text-model-${task}`}>
      {isOff ? (
        <Notice>{t.rich("off", { link: linkTo("/settings") })}</Notice>
      ) : (
        <>
          <div className="divide-y border-y">
            {MODEL_SIZES.map((size) => (
              <Versions key={size} size={size} {...props} />
            ))}
          </div>
          <p className="mt-3 text-muted text-xs" data-testid="label-count">
            {t.rich(labels.count < labels.needed ? "labels.tooFew" : "labels.enough", {
              ...labels,
              link: linkTo("/documents"),
            })}
          </p>
        </>
      )}
    </Card>
  );
}

function Versions({ task, size, upkeep, onStarted }: TaskProps & { size: ModelSize }): ReactNode {
  const t = useTranslations("textModels");
  const [format, trpc, toast, name] = [useFormat(), useTRPC(), useToast(), useModelName()];
  const onSettled = useRefreshUpkeep();
  const retrain = useMutation(trpc.textModel.retrain.mutationOptions({ onSettled }));
  const rollBack = useMutation(
    trpc.textModel.rollBack.mutationOptions({
      onSuccess: (_, model) => toast(t("restored", { name: name(model) })),
      onSettled,
    }),
  );
  const status = useQuery(trpc.textModel.status.queryOptions()).data;
  const retrained = upkeep.versions.filter((one) => one.task === task && one.size === size);
  const versions = [...retrained, { version: 0, at: null, inUse: !retrained.some(({ inUse }) => inUse) }];
  const { count, needed } = upkeep.labels[task];
  const isReady = size === "small" || Boolean(status?.models[task].full);
  return (
    <section className="flex flex-col gap-2 py-3" data-testid={`versions-${size}`}>
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <h3 className="font-medium">{t(`sizes.${size}`)}</h3>
          <p className="text-muted text-xs">{t(isReady || !status?.encoderReady ? `needs.${size}` : "needs.other")}</p>
        </div>
        <Button
          size="small"
          disabled={!isReady || count < needed || upkeep.runs.some(isActive)}
          pending={retrain.isPending}
          onClick={() => retrain.mutate({ task, size }, { onSuccess: onStarted })}
          data-testid="retrain"
        >
          <Play />
          {t("retrain")}
          <span className="sr-only">{t(`sizes.${size}`)}</span>
        </Button>
      </div>
      <ErrorNotice error={retrain.error ?? rollBack.error} />
      <ul className="flex flex-col gap-1">
        {versions.map(({ version, at, inUse }) => (
          <li key={version} className="flex min-h-8 items-center justify-between gap-3">
            <span>
              {t("version", { version })} {at && <span className="ml-1 text-muted text-xs">{format.instant(at)}</span>}
            </span>
            {inUse ? (
              <Badge tone={isReady ? "accent" : "neutral"}>{t(isReady ? "inUse" : "notReady")}</Badge>
            ) : (
              <Button
                size="small"
                pending={rollBack.isPending && rollBack.variables.version === version}
                onClick={() => rollBack.mutate({ task, size, version })}
                data-testid={`use-version-${version}`}
              >
                {t("use")}
                <span className="sr-only">{t("version", { version })}</span>
              </Button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
