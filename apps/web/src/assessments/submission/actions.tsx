import { useMutation, useQuery } from "@tanstack/react-query";
import { SUBMISSION_LIMITS } from "@teachline/domain/assessment";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useDraft } from "@/forms/draft/use-draft";
import { ConfirmButton } from "@/ui/confirm";
import { Field, Select, Textarea } from "@/ui/field";
import { ErrorNotice } from "@/ui/notice";
import { useToast } from "@/ui/toast";
import { type Submission, useRefreshAssessments } from "../use-assessments";

export function WithdrawSubmission({ id }: { id: string }): ReactNode {
  const t = useTranslations("assessments.withdraw");
  const router = useRouter();
  const toast = useToast();
  const refresh = useRefreshAssessments();
  function onSuccess(): void {
    toast(t("done"));
    router.replace("/assessments");
    void refresh();
  }
  const action = useMutation(useTRPC().assessment.withdraw.mutationOptions({ onSuccess }));
  const shown = { label: t("label"), title: t("title"), mutation: action };
  return (
    <ConfirmButton {...shown} variant="danger" testId="withdraw-submission" onConfirm={() => action.mutate({ id })}>
      <p>{t("text")}</p>
    </ConfirmButton>
  );
}

export function WithdrawReview(review: { id: string; reviewId: string }): ReactNode {
  const t = useTranslations("assessments.withdrawReview");
  const onSuccess = useRefreshAssessments();
  const action = useMutation(useTRPC().assessment.withdrawReview.mutationOptions({ onSuccess }));
  const shown = { label: t("label"), title: t("title"), mutation: action };
  return (
    <ConfirmButton {...shown} variant="danger" testId="withdraw-review" onConfirm={() => action.mutate(review)}>
      <p>{t("text")}</p>
    </ConfirmButton>
  );
}

export function ReturnSubmission({ id }: { id: string }): ReactNode {
  const t = useTranslations("assessments.return");
  const refresh = useRefreshAssessments();
  const { values, edit, discard } = useDraft(`return:${id}`, { reason: "" });
  const action = useMutation(useTRPC().assessment.return.mutationOptions({ onSuccess: () => refresh().then(discard) }));
  const shown = { label: t("label"), title: t("title"), mutation: action };
  return (
    <ConfirmButton {...shown} testId="return-submission" onConfirm={() => action.mutate({ id, ...values })}>
      <Field label={t("reason")} hint={t("hint")}>
        <Textarea
          required
          maxLength={SUBMISSION_LIMITS.textChars}
          value={values.reason}
          data-testid="reason"
          onChange={(event) => edit({ reason: event.target.value })}
        />
      </Field>
    </ConfirmButton>
  );
}

export function PassSubmission({ submission: { id, teacher, observer } }: { submission: Submission }): ReactNode {
  const t = useTranslations("assessments.pass");
  const { assessment } = useTRPC();
  const refresh = useRefreshAssessments();
  const reviewers = useQuery(assessment.reviewers.queryOptions());
  const [chosen, setChosen] = useState(String(observer?.id ?? ""));
  const action = useMutation(assessment.pass.mutationOptions({ onSuccess: refresh }));
  return (
    <ConfirmButton
      label={t("label")}
      title={t("title")}
      mutation={action}
      testId="pass-submission"
      onConfirm={(close) => action.mutate({ id, observerId: Number(chosen) || null }, { onSuccess: close })}
    >
      <Field label={t("observer")} hint={t("hint")}>
        <Select value={chosen} onChange={(event) => setChosen(event.target.value)} data-testid="observer">
          <option value="">{t("nobody")}</option>
          {reviewers.data
            ?.filter((reviewer) => reviewer.id !== teacher.id)
            .map((reviewer) => (
              <option key={reviewer.id} value={reviewer.id}>{`${reviewer.name} (${reviewer.staffId})`}</option>
            ))}
        </Select>
      </Field>
      <ErrorNotice error={reviewers.error} />
    </ConfirmButton>
  );
}
