import { useMutation } from "@tanstack/react-query";
import type { Form } from "@teachline/domain/form/form";
import { untranslated } from "@teachline/domain/form/form-texts";
import { Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPCClient } from "@/api/trpc";
import { Button } from "@/ui/button";
import { ConfirmButton, ConfirmDialog } from "@/ui/confirm";
import { Notice } from "@/ui/notice";
import { useToast } from "@/ui/toast";
import type { VersionProps } from "../instrument-view";
import type { Autosave } from "./autosave";
import { useEditor } from "./editor-context";

type ActionProps = VersionProps & { autosave: Autosave<Form> };

export function Publish({
  opened: { id, version },
  show,
  autosave,
  showChecks,
}: ActionProps & { showChecks: () => void }): ReactNode {
  const t = useTranslations("instruments.publish");
  const { form, problems } = useEditor();
  const [client, toast] = [useTRPCClient(), useToast()];
  const [open, setOpen] = useState(false);
  const publish = useMutation({
    mutationFn: async () => client.instrument.publish.mutate({ id, version, stamp: await autosave.flush() }),
    onSuccess() {
      toast(t("done", { version }));
      show();
    },
  });
  const missing = open ? form.languages.flatMap((language) => untranslated(form, language)).length : 0;

  function ask(): void {
    publish.reset();
    if (problems.length === 0) {
      setOpen(true);
      return;
    }
    toast(t("mendFirst", { count: problems.length }), "warning");
    showChecks();
  }

  return (
    <>
      <Button variant="primary" data-testid="publish" onClick={ask}>
        {t("action")}
      </Button>
      <ConfirmDialog
        open={open}
        onClose={() => setOpen(false)}
        title={t("title", { version })}
        label={t("action")}
        variant="primary"
        mutation={publish}
        onConfirm={() => publish.mutate()}
      >
        <p>{t("body")}</p>
        {missing > 0 && <Notice tone="warning">{t("missing", { count: missing })}</Notice>}
      </ConfirmDialog>
    </>
  );
}

export function DeleteDraft({ opened: { id, version }, show, autosave }: ActionProps): ReactNode {
  const t = useTranslations("instruments.delete");
  const [client, router] = [useTRPCClient(), useRouter()];
  const remove = useMutation({
    mutationFn: async () => client.instrument.deleteDraft.mutate({ id, version, stamp: await autosave.flush() }),
    onSuccess: () => (version > 1 ? show() : router.push("/instruments")),
  });
  return (
    <ConfirmButton
      variant="danger"
      icon={<Trash2 />}
      label={t("action")}
      title={t("title")}
      testId="delete-draft"
      mutation={{ ...remove, isPending: remove.isPending || remove.isSuccess }}
      onConfirm={() => remove.mutate()}
    >
      <p>{version > 1 ? t("later", { version: version - 1 }) : t("first")}</p>
    </ConfirmButton>
  );
}
