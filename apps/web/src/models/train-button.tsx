import { useMutation } from "@tanstack/react-query";
import { CircleStop, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { Button } from "@/ui/button";
import { ErrorNotice } from "@/ui/notice";
import { isActive, type ListedRun, useRefreshModels } from "./use-models";

export function TrainButton({ runs, onStarted }: { runs: ListedRun[]; onStarted: () => void }): ReactNode {
  const t = useTranslations("models");
  const trpc = useTRPC();
  const onSettled = useRefreshModels();
  const train = useMutation(trpc.models.train.mutationOptions({ onSuccess: onStarted, onSettled }));
  const cancel = useMutation(trpc.models.cancel.mutationOptions({ onSettled }));
  const active = runs.find(isActive);
  return (
    <>
      <ErrorNotice error={active ? cancel.error : train.error} />
      <Button
        variant={active ? "secondary" : "primary"}
        pending={train.isPending || cancel.isPending}
        onClick={() => (active ? cancel.mutate({ runId: active.id }) : train.mutate())}
        data-testid={active ? "cancel-training" : "train"}
      >
        {active ? <CircleStop /> : <Play />}
        {t(active ? "cancel" : "train")}
      </Button>
    </>
  );
}
