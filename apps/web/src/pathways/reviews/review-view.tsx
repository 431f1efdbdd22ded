import { useMutation, useQuery } from "@tanstack/react-query";
import { UNIT_REVIEW, UNIT_REVIEW_VERSION } from "@teachline/domain/unit-review";
import { hasProblems } from "@teachline/form-ui/answers";
import { GivenAnswers } from "@teachline/form-ui/given-answers";
import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { useUrlFilters } from "@/browser/use-url-filters";
import { DraftStatus } from "@/forms/draft/draft-status";
import { useDraft } from "@/forms/draft/use-draft";
import { FormFields } from "@/forms/instrument/form-fields";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { BackLink } from "@/ui/back-link";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ErrorNotice, Notice } from "@/ui/notice";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";

type Review = Outputs["unitReview"]["read"];

export function ReviewView({ unitId }: { unitId: number }): ReactNode {
  const t = useTranslations("pathways.reviews");
  const [format, locale] = [useFormat(), useLocale()];
  const [{ term }] = useUrlFilters({ term: useSession().today });
  const query = useQuery(useTRPC().unitReview.read.queryOptions({ unitId, term }));
  return (
    <div className="flex max-w-3xl flex-col gap-5">
      <BackLink href={`/pathways/reviews?term=${query.data?.term.start ?? ""}`}>{t("title")}</BackLink>
      <QueryView query={query}>
        {(review) => (
          <>
            <PageHeader
              title={t("of", { name: review.name })}
              description={format.facts(
                format.term(review.term),
                review.author,
                review.savedAt && format.instant(review.savedAt),
              )}
            />
            <Notice data-testid="model-written">{format.sentences(t("readers"), t("modelWritten"))}</Notice>
            {review.mayFill ? (
              <ReviewForm review={review} />
            ) : (
              <Card>
                {review.answers ? (
                  <GivenAnswers form={UNIT_REVIEW} answers={review.answers} language={locale} locale={locale} />
                ) : (
                  t("ownHead")
                )}
              </Card>
            )}
          </>
        )}
      </QueryView>
    </div>
  );
}

function ReviewForm({ review }: { review: Review }): ReactNode {
  const t = useTranslations("pathways.reviews");
  const router = useRouter();
  const { unitId } = review;
  const term = review.term.start;
  const draft = useDraft(`unit-review:${UNIT_REVIEW_VERSION}:${unitId}:${term}`, { answers: review.answers ?? {} });
  const { answers } = draft.values;
  const [tries, setTries] = useState(0);
  const saved = useSaved(t("saved"), () => {
    draft.discard();
    router.push(`/pathways/reviews?term=${term}`);
  });
  const save = useMutation(useTRPC().unitReview.save.mutationOptions(saved));
  function submit(): void {
    setTries(tries + 1);
    if (!hasProblems(UNIT_REVIEW, answers)) save.mutate({ unitId, term, answers: answers as Record<string, number> });
  }
  return (
    <>
      <FormFields
        form={UNIT_REVIEW}
        answers={answers}
        tries={tries}
        onChange={(next) => draft.edit({ answers: next })}
      />
      <ErrorNotice error={save.error} />
      <div className="flex flex-wrap items-center gap-3">
        <Button variant="primary" pending={save.isPending} data-testid="submit-review" onClick={submit}>
          {t(review.answers ? "replace" : "submit")}
        </Button>
        {draft.keptIn && <DraftStatus stored={draft.keptIn === "storage"} onDiscard={draft.discard} />}
      </div>
    </>
  );
}
