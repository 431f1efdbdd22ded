import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { ConfirmButton } from "@/ui/confirm";
import { useToast } from "@/ui/toast";
import { useRefreshInterviews } from "./use-interviews";

export function WithdrawButton({ id }: { id: string }): ReactNode {
  const t = useTranslations("interviews.withdraw");
  const router = useRouter();
  const toast = useToast();
  const refresh = useRefreshInterviews();
  const withdraw = useMutation(
    useTRPC().interview.withdraw.mutationOptions({
      onSuccess() {
        toast(t("done"));
        router.replace("/interviews");
        void refresh();
      },
    }),
  );
  return (
    <ConfirmButton
      variant="danger"
      label={t("action")}
      title={t("title")}
      testId="withdraw-interview"
      mutation={withdraw}
      onConfirm={() => withdraw.mutate({ id })}
    >
      <p>{t("text")}</p>
    </ConfirmButton>
  );
}
