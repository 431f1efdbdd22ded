import { useMutation } from "@tanstack/react-query";
import { CircleStop, Download } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { Code } from "@/data/code";
import { useFormat } from "@/i18n/use-format";
import { ProgressBar } from "@/models/progress-bar";
import { useSession } from "@/session/use-session";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ErrorNotice, Notice } from "@/ui/notice";
import { type Upkeep, useRefreshUpkeep } from "./use-upkeep";

const megabytes = (bytes: number): number => Math.floor(bytes / 1e6);

export function EncoderCard({ encoder, encoderName }: Pick<Upkeep, "encoder" | "encoderName">): ReactNode {
  const t = useTranslations("textModels.encoder");
  const format = useFormat();
  const trpc = useTRPC();
  const { simulated } = useSession();
  const onSettled = useRefreshUpkeep();
  const fetch = useMutation(trpc.textModel.fetchEncoder.mutationOptions({ onSettled }));
  const cancel = useMutation(trpc.textModel.cancelFetch.mutationOptions({ onSettled }));
  const isFetching = encoder?.state === "fetching";
  const wanted = encoder && encoder.state !== "ready" && !encoder.configured ? encoder : undefined;
  const sizes = { done: megabytes(wanted?.doneBytes ?? 0), total: megabytes(wanted?.totalBytes ?? 0) };

  const actions = wanted ? (
    <Button
      variant={isFetching ? "secondary" : "primary"}
      disabled={simulated}
      pending={fetch.isPending || cancel.isPending}
      onClick={() => (isFetching ? cancel : fetch).mutate()}
      data-testid={isFetching ? "cancel-fetch" : "fetch-encoder"}
    >
      {isFetching ? <CircleStop /> : <Download />}
      {t(isFetching ? "stop" : sizes.done > 0 ? "resume" : "fetch", sizes)}
    </Button>
  ) : (
    encoder?.state === "ready" && (
      <Badge tone="positive" data-testid="encoder-ready">
        {t("ready")}
      </Badge>
    )
  );
  return (
    <Card title={t("title")} description={t("description")} actions={actions} data-testid="encoder">
      <div className="flex flex-col gap-3">
        {!encoder && <Notice tone="warning">{t("unreachable")}</Notice>}
        <ErrorNotice error={isFetching ? cancel.error : fetch.error} />
        {encoder?.state === "absent" && encoder.problem && (
          <Notice tone="negative" data-testid="encoder-problem">
            {format.text(encoder.problem)}
          </Notice>
        )}
        {wanted && (isFetching || sizes.done > 0) && (
          <ProgressBar
            label={t(isFetching ? "fetching" : "kept", sizes)}
            share={wanted.doneBytes / wanted.totalBytes}
            testId="encoder-progress"
          />
        )}
        <p className="wrap-anywhere max-w-3xl text-muted text-xs">
          {t(encoder?.configured ? "configured" : !wanted ? "fetched" : simulated ? "demo" : "source", {
            name: encoderName,
          })}
          {wanted && simulated && <Code>teachline encoder fetch --demo</Code>}
        </p>
      </div>
    </Card>
  );
}
