import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { Answers } from "@teachline/domain/form/form";
import type { Instrument } from "@teachline/domain/instrument";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { useLive } from "@/live/use-live";
import { useSession } from "@/session/use-session";
import { Button } from "@/ui/button";
import { Checkbox } from "@/ui/field";
import { Notice } from "@/ui/notice";
import { useDraft } from "../draft/use-draft";
import { InstrumentForm } from "../instrument/instrument-form";
import { BeforeYouBegin } from "./before-you-begin";
import type { Request } from "./requests-card";
import { type Levels, UpdatedProfile } from "./updated-profile";

export function SelfAssessmentForm({ instrument, request }: { instrument: Instrument; request?: Request }): ReactNode {
  const t = useTranslations("forms.self");
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const { day } = useFormat();
  const { today, person } = useSession();
  const ref = { id: instrument.id, version: instrument.version };
  const draft = useDraft<{ answers: Answers; shared: boolean }>(`self:${ref.id}:${ref.version}`, {
    answers: {},
    shared: false,
  });
  const earlier = useQuery(trpc.selfAssessment.mine.queryOptions());
  const levels = useQuery(trpc.teacher.levels.queryOptions({ teacherId: person.id }));
  useLive(`teacher:${person.id}`, [trpc.teacher.levels.pathFilter()]);
  const [before, setBefore] = useState<Levels>();
  const submit = useMutation(
    trpc.selfAssessment.submit.mutationOptions({
      onSuccess: () => {
        draft.discard();
        void queryClient.invalidateQueries({ refetchType: "none" });
      },
      // After a refusal too, which is how the page learns that its campaign has closed.
      onSettled: () => void queryClient.invalidateQueries(trpc.selfAssessment.requests.pathFilter()),
    }),
  );
  const shut = request && request.status !== "open" && (
    <Notice tone="warning" data-testid="campaign-shut">
      {t(request.status, { title: request.title, day: day(request.opensOn) })}
    </Notice>
  );

  function send(id: string): void {
    setBefore(levels.data);
    submit.mutate({ id, instrument: ref, campaignId: shut ? undefined : request?.id, ...draft.values });
  }

  if (submit.isSuccess) return <UpdatedProfile before={before} />;
  const replacing = earlier.data?.some((one) => one.day === today && one.instrument.id === ref.id) && (
    <Notice tone="warning" data-testid="replaces-today">
      {t("replacesToday")}
    </Notice>
  );
  return (
    <InstrumentForm
      instrument={instrument}
      draft={draft}
      blankLabel={t("blank")}
      opening={
        <>
          {shut}
          {replacing}
          <BeforeYouBegin instrument={instrument} />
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
          {shut}
        </>
      }
      submitLabel={t(shut ? "submitOwn" : "submit")}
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
