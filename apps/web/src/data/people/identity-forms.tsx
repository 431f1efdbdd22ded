import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { PersonPicker } from "@/people/person/person-picker";
import { Form } from "@/ui/form";
import { FormFooter } from "@/ui/form-footer";
import { useToast } from "@/ui/toast";
import type { Task } from "./identity-row";

type FormProps = { task: Task; onClose: () => void };

export function MatchForm({
  task,
  onClose,
  onMatched,
}: FormProps & { onMatched: (importAgain: string[]) => void }): ReactNode {
  const t = useTranslations("rosters.waiting.match");
  const queryClient = useQueryClient();
  const toast = useToast();
  const { entry } = task;
  const [person, setPerson] = useState(task.person ?? null);
  const match = useMutation(
    useTRPC().identity.match.mutationOptions({
      async onSuccess({ brought, importAgain }) {
        await queryClient.invalidateQueries();
        onMatched(importAgain);
        onClose();
        toast(t("done", { count: brought }));
      },
    }),
  );
  return (
    <Form onSubmit={() => person && match.mutate({ id: entry.id, personId: person.id })}>
      <PersonPicker suggestions={entry.suggestions} value={person} onChange={setPerson} />
      <p className="text-muted">{t("effect", { count: entry.held })}</p>
      <FormFooter mutation={match} label={t("submit")} onCancel={onClose} />
    </Form>
  );
}

/** Marks someone who waits as no teacher, or forgets a decision. */
export function DecisionForm({ task: { entry }, onClose }: FormProps): ReactNode {
  const t = useTranslations("rosters.waiting");
  const { state } = entry;
  const action = state === "waiting" ? "dismiss" : "reopen";
  const decide = useMutation(useTRPC().identity[action].mutationOptions(useSaved(t(`${action}.done`), onClose)));
  return (
    <Form onSubmit={() => decide.mutate({ id: entry.id })}>
      <p className="text-muted">
        {state === "waiting" ? t("dismiss.effect", { count: entry.held }) : t(`reopen.${state}`)}
      </p>
      <FormFooter mutation={decide} label={t(`${action}.submit`)} danger onCancel={onClose} />
    </Form>
  );
}
