import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { SELF_ASSESSMENT } from "@teachline/domain/instruments";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useSession } from "@/session/use-session";
import { Button } from "@/ui/button";
import { Checkbox } from "@/ui/field";
import { Notice } from "@/ui/notice";
import { Skeleton } from "@/ui/states";
import { useToast } from "@/ui/toast";
import { useDraft } from "../draft/use-draft";
import type { Answers } from "../instrument/answers";
import { InstrumentForm } from "../instrument/instrument-form";
import { BeforeYouBegin } from "./before-you-begin";

export function SelfAssessmentForm(): ReactNode {
  const t = useTranslations("forms.self");
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const router = useRouter();
  const toast = useToast();
  const { today } = useSession();
  const draft = useDraft<{ answers: Answers; shared: boolean }>(SELF_ASSESSMENT, { answers: {}, shared: false });
  const earlier = useQuery(trpc.selfAssessment.mine.queryOptions());
  const submit = useMutation(
    trpc.selfAssessment.submit.mutationOptions({
      onSuccess: () => {
        draft.discard();
        void queryClient.invalidateQueries({ refetchType: "none" });
        toast(t("saved"));
      },
    }),
  );
  // Given to `mutate`, a callback is dropped if the teacher has already gone to another page.
  const send = (id: string) => submit.mutate({ id, ...draft.values }, { onSuccess: () => router.push("/trajectory") });

  if (submit.isSuccess) return <Skeleton />;
  const replacing = earlier.data?.some(({ day }) => day === today) && (
    <Notice tone="warning" data-testid="replaces-today">
      {t("replacesToday")}
    </Notice>
  );
  return (
    <InstrumentForm
      instrument={SELF_ASSESSMENT}
      draft={draft}
      blankLabel={t("blank")}
      opening={
        <>
          {replacing}
          <BeforeYouBegin />
        </>
      }
      closing={
        <>
          <div>
            <Checkbox
              name="shared"
              className="font-medium"
              label={t("share")}
              checked={draft.values.shared}
              onChange={(event) => draft.edit({ shared: event.target.checked })}
            />
            <p className="pl-6 text-muted">{t("shareHint")}</p>
          </div>
          {replacing || <p className="text-muted">{t("oneADay")}</p>}
        </>
      }
      submitLabel={t("submit")}
      onSubmit={() => send(draft.id)}
      saving={submit}
      conflict={{
        text: t("conflict"),
        actions: (
          <Button variant="primary" onClick={() => send(draft.renewId())}>
            {t("sendAgain")}
          </Button>
        ),
      }}
    />
  );
}
