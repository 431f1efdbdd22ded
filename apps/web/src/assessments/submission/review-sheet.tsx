import { useMutation } from "@tanstack/react-query";
import { SUBMISSION_LIMITS } from "@teachline/domain/assessment";
import { type Answers, itemsOf } from "@teachline/domain/form/form";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useDraft } from "@/forms/draft/use-draft";
import { InstrumentForm } from "@/forms/instrument/instrument-form";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Field, Select, Textarea } from "@/ui/field";
import { QueryView } from "@/ui/query-view";
import { useToast } from "@/ui/toast";
import { type Submission, useRefreshAssessments } from "../use-assessments";
import { useReviewForm } from "./use-review-form";

type ReviewSheetProps = { submission: Submission; rubrics: Outputs["instrument"]["offered"] };

export function ReviewSheet({ submission, rubrics }: ReviewSheetProps): ReactNode {
  const t = useTranslations("assessments.review");
  const { text } = useFormat();
  const toast = useToast();
  const refresh = useRefreshAssessments();
  const { id, kind } = submission;
  const draft = useDraft(`review:${id}`, {
    // A rubric for teaching resources says nothing of a certificate.
    rubricId: kind === "certificate" ? "" : (rubrics[0]?.id ?? ""),
    answers: {} as Answers,
    comment: "",
  });
  const { rubricId, comment } = draft.values;
  const rubric = rubrics.find((offered) => offered.id === rubricId) ?? null;
  const query = useReviewForm(submission, rubric);
  const review = useMutation(
    useTRPC().assessment.review.mutationOptions({
      async onSuccess() {
        await refresh();
        draft.discard();
        toast(t("done"));
        scrollTo(0, 0);
      },
    }),
  );

  function send(reviewId: string): void {
    // The draft keeps the answers to a rubric that was chosen before.
    const asked = new Set(query.data && itemsOf(query.data).map((item) => item.id));
    const answers = Object.fromEntries(Object.entries(draft.values.answers).filter(([item]) => asked.has(item)));
    review.mutate({ id, reviewId, rubric, answers, comment });
  }

  const sendAgain = <Button onClick={() => send(draft.renewId())}>{t("sendAgain")}</Button>;
  const closing = (
    <Field label={t("comment")} hint={t("readers")}>
      <Textarea
        maxLength={SUBMISSION_LIMITS.textChars}
        value={comment}
        data-testid="comment"
        onChange={(event) => draft.edit({ comment: event.target.value })}
      />
    </Field>
  );
  return (
    <>
      <Card title={t("title")} description={t(kind === "certificate" ? "ofCertificate" : "ofWork")}>
        <Field label={t("rubric")} className="max-w-sm">
          <Select
            value={rubric?.id ?? ""}
            data-testid="rubric"
            onChange={(event) => draft.edit({ rubricId: event.target.value })}
          >
            {rubrics.map((offered) => (
              <option key={offered.id} value={offered.id}>
                {text(offered.title)}
              </option>
            ))}
            <option value="">{t("noRubric")}</option>
          </Select>
        </Field>
      </Card>
      <QueryView query={query}>
        {(form) => (
          <InstrumentForm
            instrument={form}
            draft={draft}
            closing={closing}
            submitLabel={t("save")}
            onSubmit={() => send(draft.id)}
            saving={review}
            conflict={{ text: t("conflict"), actions: sendAgain }}
          />
        )}
      </QueryView>
    </>
  );
}
