import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Copy, Pencil, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { ConfirmButton } from "@/ui/confirm";
import { DialogButton } from "@/ui/dialog-button";
import { Field } from "@/ui/field";
import { Form } from "@/ui/form";
import { FormFooter } from "@/ui/form-footer";
import { NameInput } from "@/ui/name-input";
import { ErrorNotice } from "@/ui/notice";
import { useToast } from "@/ui/toast";
import { useWalk } from "./walk";

type AnalysisActionsProps = { title: string; isChanged: boolean; onDiscard: () => void };

export function AnalysisActions({ title, isChanged, onDiscard }: AnalysisActionsProps): ReactNode {
  const t = useTranslations("pathways.actions");
  const { pathway } = useTRPC();
  const [queryClient, router, toast] = [useQueryClient(), useRouter(), useToast()];
  const { saved, question } = useWalk();
  const { analysisId } = question;
  const reread = () => queryClient.invalidateQueries(pathway.read.queryFilter({ analysisId }));
  const save = useMutation(pathway.save.mutationOptions({ onSuccess: reread }));
  const rename = useMutation(pathway.rename.mutationOptions({ onSuccess: reread }));
  const copy = useMutation(pathway.copy.mutationOptions());
  const remove = useMutation(pathway.delete.mutationOptions());

  function leaveFor(address: string, message: string): void {
    onDiscard();
    toast(message);
    router.push(address);
  }
  function onSaved(): void {
    onDiscard();
    toast(t("saved"));
  }

  return (
    <div className="flex flex-wrap items-center gap-2 print:hidden">
      {isChanged && (
        <>
          <Badge tone="warning">{t("unsaved")}</Badge>
          {!saved.isExample && (
            <Button
              size="small"
              variant="primary"
              pending={save.isPending}
              data-testid="save-analysis"
              onClick={() => save.mutate(question, { onSuccess: onSaved })}
            >
              {t("save")}
            </Button>
          )}
          <ConfirmButton size="small" label={t("discard")} testId="discard-changes" onConfirm={onDiscard}>
            {t("discardText")}
          </ConfirmButton>
        </>
      )}
      <TitleButton
        icon={<Copy />}
        label={t("copy")}
        hint={t("copyHint")}
        testId="copy-analysis"
        first={t("copyOf", { title }).slice(0, 200)}
        mutation={copy}
        onSubmit={(title) =>
          copy.mutate(
            { ...question, title },
            { onSuccess: (made) => leaveFor(`/pathways/${made.analysisId}${location.search}`, t("copied")) },
          )
        }
      />
      {!saved.isExample && (
        <>
          <TitleButton
            icon={<Pencil />}
            label={t("rename")}
            testId="rename-analysis"
            first={title}
            mutation={rename}
            onSubmit={(title, close) => rename.mutate({ analysisId, title }, { onSuccess: close })}
          />
          <ConfirmButton
            size="small"
            variant="danger"
            icon={<Trash2 />}
            label={t("delete")}
            testId="delete-analysis"
            mutation={remove}
            onConfirm={() => remove.mutate({ analysisId }, { onSuccess: () => leaveFor("/pathways", t("deleted")) })}
          >
            {t("deleteText", { title })}
          </ConfirmButton>
        </>
      )}
      <ErrorNotice error={save.error} />
    </div>
  );
}

type TitleButtonProps = {
  icon: ReactNode;
  label: string;
  hint?: string;
  testId: string;
  first: string;
  mutation: ComponentProps<typeof FormFooter>["mutation"];
  onSubmit: (title: string, close: () => void) => void;
};

function TitleButton({ icon, label, hint, testId, first, mutation, onSubmit }: TitleButtonProps): ReactNode {
  const t = useTranslations("pathways");
  return (
    <DialogButton icon={icon} label={label} data-testid={testId}>
      {(close) => (
        <Form onSubmit={(text) => onSubmit(text("title"), close)}>
          <Field label={t("name")} hint={hint}>
            <NameInput name="title" defaultValue={first} data-autofocus data-testid="analysis-title" />
          </Field>
          <FormFooter mutation={mutation} onCancel={close} />
        </Form>
      )}
    </DialogButton>
  );
}
