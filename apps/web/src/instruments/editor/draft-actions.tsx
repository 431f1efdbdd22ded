import { useMutation } from "@tanstack/react-query";
import type { Form } from "@teachline/domain/form/form";
import { untranslated } from "@teachline/domain/form/form-texts";
import { Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPCClient } from "@/api/trpc";
import { Button } from "@/ui/button";
import { Dialog, DialogActions } from "@/ui/dialog";
import { ErrorNotice, Notice } from "@/ui/notice";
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
  const common = useTranslations("common");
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
      <Dialog open={open} onClose={() => setOpen(false)} title={t("title", { version })}>
        <div className="flex flex-col gap-3">
          <p>{t("body")}</p>
          {missing > 0 && <Notice tone="warning">{t("missing", { count: missing })}</Notice>}
          <ErrorNotice error={publish.error} />
        </div>
        <DialogActions>
          <Button onClick={() => setOpen(false)}>{common("cancel")}</Button>
          <Button
            variant="primary"
            pending={publish.isPending}
            data-testid="confirm-publish"
            onClick={() => publish.mutate()}
          >
            {t("action")}
          </Button>
        </DialogActions>
      </Dialog>
    </>
  );
}

export function DeleteDraft({ opened: { id, version }, show, autosave }: ActionProps): ReactNode {
  const t = useTranslations("instruments.delete");
  const common = useTranslations("common");
  const [client, router] = [useTRPCClient(), useRouter()];
  const [open, setOpen] = useState(false);
  const remove = useMutation({
    mutationFn: async () => client.instrument.deleteDraft.mutate({ id, version, stamp: await autosave.flush() }),
    onSuccess: () => (version > 1 ? show() : router.push("/instruments")),
  });
  return (
    <>
      <Button variant="danger" data-testid="delete-draft" onClick={() => setOpen(true)}>
        <Trash2 />
        {t("action")}
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={t("title")}>
        <p>{version > 1 ? t("later", { version: version - 1 }) : t("first")}</p>
        <ErrorNotice className="mt-3" error={remove.error} />
        <DialogActions>
          <Button onClick={() => setOpen(false)}>{common("cancel")}</Button>
          <Button
            variant="danger"
            pending={remove.isPending || remove.isSuccess}
            data-testid="confirm-delete"
            onClick={() => remove.mutate()}
          >
            {t("action")}
          </Button>
        </DialogActions>
      </Dialog>
    </>
  );
}
