import { useMutation, useQuery } from "@tanstack/react-query";
import { later } from "@teachline/domain/calendar";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Button } from "@/ui/button";
import { Field, Input, Select } from "@/ui/field";
import { Form } from "@/ui/form";
import { ErrorNotice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import type { Scope } from "../unit-scope";

export type Assignment = Outputs["observation"]["assignments"]["rows"][number];
type ChangeFormProps = { scope: Scope; assignment: Assignment; onDone: () => void };

export function ChangeForm({ scope, assignment, onDone }: ChangeFormProps): ReactNode {
  const t = useTranslations("observations");
  const common = useTranslations("common");
  const { facts } = useFormat();
  const { today } = useSession();
  const { observation } = useTRPC();
  const { id, teacher, observer, course, dueOn, state } = assignment;
  const query = useQuery(observation.observers.queryOptions(scope));
  const reassign = useMutation(observation.reassign.mutationOptions(useSaved(t("change.changed"), onDone)));
  const cancel = useMutation(observation.cancel.mutationOptions(useSaved(t("change.cancelled"), onDone)));
  return (
    <QueryView query={query}>
      {(observers) => (
        <Form onSubmit={(text) => reassign.mutate({ id, observerId: Number(text("observer")), dueOn: text("due") })}>
          <p className="text-muted">{facts(teacher.name, course, assignment.class)}</p>
          <Field label={t("columns.observer")}>
            <Select
              name="observer"
              required
              data-testid="observer"
              defaultValue={state === "stranded" ? "" : observer.id}
            >
              {state === "stranded" && <option value="">{t("change.choose")}</option>}
              {observers
                .filter((one) => one.id !== teacher.id)
                .map((one) => (
                  <option key={one.id} value={one.id}>
                    {facts(one.name, t("assign.load", { count: one.load }))}
                  </option>
                ))}
            </Select>
          </Field>
          <Field label={t("columns.due")}>
            <Input name="due" type="date" required min={today} defaultValue={later(dueOn, today)} />
          </Field>
          <ErrorNotice error={reassign.error ?? cancel.error} />
          <div className="flex flex-wrap justify-between gap-2">
            <Button
              variant="danger"
              data-testid="cancel-assignment"
              pending={cancel.isPending}
              onClick={() => cancel.mutate({ id })}
            >
              {t("change.cancel")}
            </Button>
            <Button type="submit" variant="primary" data-testid="reassign" pending={reassign.isPending}>
              {common("save")}
            </Button>
          </div>
        </Form>
      )}
    </QueryView>
  );
}
