import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { ConfirmButton } from "@/ui/confirm";
import { useToast } from "@/ui/toast";

export function RevokeKey({ name, keyText }: { name: string; keyText: string }): ReactNode {
  const t = useTranslations("feeds.revoke");
  const trpc = useTRPC();
  const queries = useQueryClient();
  const toast = useToast();
  const revoke = useMutation(
    trpc.key.revoke.mutationOptions({
      async onSuccess() {
        await queries.invalidateQueries(trpc.key.pathFilter());
        toast(t("done"));
      },
    }),
  );

  return (
    <div className="shrink-0">
      <ConfirmButton
        size="small"
        confirmVariant="danger"
        aria-label={t("label", { name })}
        label={t("open")}
        title={t("title", { name })}
        testId="revoke-key"
        mutation={revoke}
        onConfirm={() => revoke.mutate({ key: keyText })}
      >
        <p>{t("effect")}</p>
      </ConfirmButton>
    </div>
  );
}
