import { useMutation, useQuery } from "@tanstack/react-query";
import { later } from "@teachline/domain/calendar";
import type { InstrumentRef } from "@teachline/domain/instrument";
import { MAX_OBSERVER_CAP, MAX_VISITS_PER_TERM } from "@teachline/domain/observation";
import type { Term } from "@teachline/domain/terms";
import { UserRoundX } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { InstrumentSelect } from "@/instruments/instrument-select";
import { useSession } from "@/session/use-session";
import { Button } from "@/ui/button";
import { Field, Input } from "@/ui/field";
import { Form } from "@/ui/form";
import { ErrorNotice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import type { Scope } from "../unit-scope";
import { ObserverChoice } from "./observer-choice";
import { PlanPreview } from "./plan-preview";

const USUAL_CAP = 40;
const USUAL_DOUBLE_PERCENT = 20;

type AssignFormProps = { scope: Scope; term: Term; quota: number; onDone: () => void };

export function AssignForm({ scope, term, quota, onDone }: AssignFormProps): ReactNode {
  const t = useTranslations("observations.assign");
  const format = useFormat();
  const { today } = useSession();
  const { observation } = useTRPC();
  const query = useQuery(observation.observers.queryOptions(scope));
  const preview = useMutation(observation.preview.mutationOptions());
  const [instrument, setInstrument] = useState<InstrumentRef | null>(null);
  const [chosenIds, setChosenIds] = useState<number[] | null>(null);
  const ofUnit = query.data?.filter(({ unitPath }) => unitPath.includes(scope.unitId)) ?? [];
  const observerIds = chosenIds ?? ofUnit.map(({ id }) => id);

  function submit(text: (name: string) => string): void {
    if (!instrument) return;
    const numbers = {
      quota: Number(text("quota")),
      cap: Number(text("cap")),
      doubleShare: Number(text("double")) / 100,
    };
    preview.mutate({ ...scope, ...numbers, instrument, observerIds, dueOn: text("due") });
  }

  return (
    <QueryView
      query={query}
      isEmpty={(observers) => observers.length === 0}
      empty={
        <EmptyState icon={UserRoundX} title={t("noObservers")}>
          {t("noObserversText")}
        </EmptyState>
      }
    >
      {(observers) => (
        <>
          {/* Hidden and not removed, so that going back finds it as it was. */}
          <Form onSubmit={submit} hidden={preview.isSuccess}>
            <p className="text-muted">{t("introduction", { term: format.term(term) })}</p>
            <div className="grid gap-4 sm:grid-cols-3">
              <Field label={t("instrument")} className="sm:col-span-2">
                <InstrumentSelect kind="observation" required value={instrument} onChange={setInstrument} />
              </Field>
              <Field label={t("due")}>
                <Input
                  name="due"
                  type="date"
                  required
                  min={later(today, term.start)}
                  max={term.end}
                  defaultValue={term.end}
                />
              </Field>
              <Field label={t("quota")} hint={t("quotaHint")}>
                <Input name="quota" type="number" required min={1} max={MAX_VISITS_PER_TERM} defaultValue={quota} />
              </Field>
              <Field label={t("cap")} hint={t("capHint")}>
                <Input name="cap" type="number" required min={1} max={MAX_OBSERVER_CAP} defaultValue={USUAL_CAP} />
              </Field>
              <Field label={t("double")} hint={t("doubleHint")}>
                <Input name="double" type="number" required min={0} max={100} defaultValue={USUAL_DOUBLE_PERCENT} />
              </Field>
            </div>
            <ObserverChoice observers={observers} value={observerIds} onChange={setChosenIds} />
            <ErrorNotice error={preview.error} />
            <Button
              type="submit"
              variant="primary"
              className="self-end"
              data-testid="preview"
              disabled={observerIds.length === 0}
              pending={preview.isPending}
            >
              {t("preview")}
            </Button>
          </Form>
          {preview.isSuccess && (
            <PlanPreview input={preview.variables} plan={preview.data} onBack={preview.reset} onDone={onDone} />
          )}
        </>
      )}
    </QueryView>
  );
}
