import { useMutation, useQuery } from "@tanstack/react-query";
import { TRAINING_LIMITS } from "@teachline/domain/training";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { KeywordListField } from "@/instruments/keyword-list-field";
import { Card } from "@/ui/card";
import { ErrorNotice, Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { type Entry, useOwnPlan } from "../use-training";
import { AdviceCard } from "./advice-card";
import { GoalsCard } from "./goals-card";
import { RecordCard } from "./record-card";

function MentoringCard(): ReactNode {
  const t = useTranslations("training");
  const { training } = useTRPC();
  const stored = useQuery(training.advice.queryOptions()).data?.mentoring;
  const offer = useMutation(
    training.offerMentoring.mutationOptions({ ...useSaved(t("saved")), scope: { id: "mentoring" } }),
  );
  if (!stored) return null;
  return (
    <Card title={t("mentoring.title")} description={t("mentoring.description")}>
      <div className="max-w-xl">
        <KeywordListField
          max={TRAINING_LIMITS.keywords}
          label={t("mentoring.label")}
          value={offer.isPending ? offer.variables.keywords : stored}
          onChange={(keywords) => offer.mutate({ keywords })}
        />
      </div>
      <ErrorNotice error={offer.error} className="mt-3" />
    </Card>
  );
}

export function PlanView({ catalogue }: { catalogue: Entry[] }): ReactNode {
  const t = useTranslations("training");
  const plan = useOwnPlan();
  const invitations = plan.data?.enrolments.filter(({ status }) => status === "invited").length ?? 0;
  return (
    <>
      {invitations > 0 && (
        <Notice tone="accent" data-testid="invited-notice">
          <a href="#training-record" className="link">
            {t("invitedNotice", { count: invitations })}
          </a>
        </Notice>
      )}
      <AdviceCard />
      <QueryView query={plan}>
        {({ goals, enrolments }) => (
          <>
            <GoalsCard goals={goals} own />
            <RecordCard enrolments={enrolments} catalogue={catalogue} />
          </>
        )}
      </QueryView>
      <MentoringCard />
    </>
  );
}
