import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { Answers } from "@teachline/domain/form/form";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useDraft } from "@/forms/draft/use-draft";
import { InstrumentForm } from "@/forms/instrument/instrument-form";
import { type Levels, UpdatedProfile } from "@/forms/self-assessment/updated-profile";
import { useFormat } from "@/i18n/use-format";
import { useLive } from "@/live/use-live";
import { useSession } from "@/session/use-session";
import { Notice } from "@/ui/notice";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";
import { useRefreshAssessments } from "../use-assessments";
import { QuizResult } from "./quiz-result";

export function AttemptView({ id }: { id: string }): ReactNode {
  const t = useTranslations("assessments.quiz");
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const format = useFormat();
  const refresh = useRefreshAssessments();
  const query = useQuery(trpc.quiz.read.queryOptions({ id }));
  const teacherId = useSession().person.id;
  const levels = useQuery(trpc.teacher.levels.queryOptions({ teacherId }));
  useLive(`teacher:${teacherId}`, [trpc.teacher.levels.pathFilter()]);
  const [before, setBefore] = useState<Levels>();
  const draft = useDraft<{ answers: Answers }>(`quiz:${id}`, { answers: {} });
  const finish = useMutation(
    trpc.quiz.finish.mutationOptions({
      onMutate: () => setBefore(levels.data),
      async onSuccess() {
        await queryClient.invalidateQueries({ refetchType: "none" });
        await refresh();
        draft.discard();
        scrollTo(0, 0);
      },
      // A refusal is how the page learns that time ran out, or that another tab handed it in.
      onError: () => void refresh(),
    }),
  );
  return (
    <>
      <PageHeader title={query.data ? t("named", { title: format.text(query.data.form.title) }) : t("title")} />
      <QueryView query={query}>
        {({ status, form, result, endsAt, retakeOn }) => {
          const retake = t("retakeOn", { day: format.day(retakeOn) });
          if (status === "lapsed") return <Notice tone="warning">{`${t("lapsed")} ${retake}`}</Notice>;
          if (!result) {
            return (
              <InstrumentForm
                instrument={form}
                draft={draft}
                opening={<Notice>{t("until", { time: format.instant(endsAt) })}</Notice>}
                closing={<p className="text-muted">{t("final")}</p>}
                blanksNote={(count) => t("blanks", { count })}
                submitLabel={t("handIn")}
                onSubmit={() => finish.mutate({ id, ...draft.values })}
                saving={finish}
              />
            );
          }
          const justCounted = result.counted && !finish.isIdle;
          return (
            <QuizResult form={form} result={result} retake={retake}>
              {justCounted && <UpdatedProfile before={before} saved={t("saved")} weighed={t("weighed")} />}
            </QuizResult>
          );
        }}
      </QueryView>
    </>
  );
}
