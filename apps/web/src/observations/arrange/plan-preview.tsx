import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Inputs, type Outputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { DialogActions } from "@/ui/dialog";
import { ErrorNotice, Notice } from "@/ui/notice";
import { useToast } from "@/ui/toast";
import { DataTable } from "../data-table";

type Plan = Outputs["observation"]["preview"];
type PlanPreviewProps = { input: Inputs["observation"]["assign"]; plan: Plan; onBack: () => void; onDone: () => void };

const OBSTACLES = ["full", "barred", "own", "no-lessons"] as const;

const sizeOf = (plan: Plan): number => plan.newVisits + plan.secondObservers;

/** The button that had the focus is hidden now. */
function arrive(summary: HTMLElement | null): void {
  summary?.focus();
}

export function PlanPreview({ input, plan, onBack, onDone }: PlanPreviewProps): ReactNode {
  const t = useTranslations("observations.assign");
  const { list, sentences } = useFormat();
  const { observation } = useTRPC();
  const queryClient = useQueryClient();
  const toast = useToast();
  const assign = useMutation(
    observation.assign.mutationOptions({
      async onSuccess(done) {
        await queryClient.invalidateQueries(observation.pathFilter());
        onDone();
        toast(t("assigned", { count: sizeOf(done) }));
      },
    }),
  );
  const { newVisits, secondObservers, teachers, stranded, doublesShort } = plan;
  return (
    <div className="flex flex-col gap-3" data-testid="plan">
      <p ref={arrive} tabIndex={-1} className="font-medium text-base outline-none">
        {sentences(
          sizeOf(plan) === 0 && t("nothing"),
          newVisits > 0 && t("visits", { count: newVisits, teachers }),
          secondObservers > 0 && t("seconds", { count: secondObservers }),
          stranded > 0 && t("replaced", { count: stranded }),
        )}
      </p>
      {OBSTACLES.map((obstacle) => {
        const names = plan.unplaced.filter((one) => one.obstacle === obstacle).map(({ name }) => name);
        return (
          names.length > 0 && (
            <Notice
              key={obstacle}
              tone={obstacle === "no-lessons" ? "neutral" : "warning"}
              data-testid={`unplaced-${obstacle}`}
            >
              <details>
                <summary className="cursor-pointer">{t(`obstacles.${obstacle}`, { count: names.length })}</summary>
                <p className="mt-1">{list(names)}</p>
              </details>
            </Notice>
          )
        );
      })}
      {doublesShort > 0 && <Notice tone="warning">{t("doublesShort", { count: doublesShort })}</Notice>}
      <DataTable
        label={t("loads")}
        testId="loads"
        rows={plan.observers}
        keyOf={({ id }) => id}
        columns={[
          { heading: t("loads"), value: ({ name }) => name },
          { heading: t("has"), numeric: true, value: ({ load }) => load },
          { heading: t("gets"), numeric: true, value: ({ added }) => added },
          { heading: t("total"), numeric: true, value: ({ load, added }) => load + added },
        ]}
      />
      <div className="sticky -bottom-5 -mb-5 border-t bg-surface pb-5">
        <ErrorNotice error={assign.error} className="mt-3" />
        <DialogActions>
          <Button onClick={onBack}>{t("back")}</Button>
          <Button
            variant="primary"
            data-testid="confirm-assign"
            pending={assign.isPending}
            onClick={() => assign.mutate(input)}
          >
            {t("confirm", { count: sizeOf(plan) })}
          </Button>
        </DialogActions>
      </div>
    </div>
  );
}
