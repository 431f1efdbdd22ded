import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ErrorNotice } from "@/ui/notice";
import { type Interview, useRefreshInterviews } from "./use-interviews";

export function SharingCard({ interview: { id, shared, relation } }: { interview: Interview }): ReactNode {
  const t = useTranslations("interviews.sharing");
  const share = useMutation(useTRPC().interview.share.mutationOptions({ onSuccess: useRefreshInterviews() }));
  return (
    <Card title={t("title")} data-testid="sharing">
      <div className="-mt-3 flex flex-col items-start gap-3">
        <p role="status">{t(shared ? "shared" : "private")}</p>
        {relation === "teacher" && (
          <Button
            className="max-w-full"
            pending={share.isPending}
            data-testid="share-interview"
            onClick={() => share.mutate({ id, shared: !shared })}
          >
            {t(shared ? "stop" : "share")}
          </Button>
        )}
        <ErrorNotice error={share.error} />
      </div>
    </Card>
  );
}
