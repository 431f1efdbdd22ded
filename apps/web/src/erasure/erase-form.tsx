import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { Button } from "@/ui/button";
import { DialogActions } from "@/ui/dialog";
import { Checkbox, Field, Input } from "@/ui/field";
import { Form } from "@/ui/form";
import { FormFooter } from "@/ui/form-footer";
import { Notice } from "@/ui/notice";
import { Skeleton } from "@/ui/states";
import { BackupsNote } from "./backups-note";
import { ErasureSummary } from "./erasure-summary";

type EraseFormProps = { person: { id: number; staffId: string }; onDone: () => void };

export function EraseForm({ person: { id: personId, staffId }, onDone }: EraseFormProps): ReactNode {
  const t = useTranslations("erasure");
  const common = useTranslations("common");
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const [typed, setTyped] = useState("");
  const erase = useMutation(trpc.erasure.confirm.mutationOptions({ onSuccess: () => queryClient.invalidateQueries() }));
  // A preview does all the work of an erasure, so it is asked for once.
  const preview = useQuery(
    trpc.erasure.preview.queryOptions({ personId }, { enabled: erase.isIdle, gcTime: 0, staleTime: Infinity }),
  );

  if (erase.data) {
    return (
      <div className="flex flex-col gap-4" data-testid="erased">
        <Notice tone="positive">{t("done")}</Notice>
        <ErasureSummary erasure={erase.data} isDone />
        <BackupsNote />
        <DialogActions>
          <Button variant="primary" onClick={onDone} autoFocus data-testid="close">
            {common("close")}
          </Button>
        </DialogActions>
      </div>
    );
  }
  return (
    <Form onSubmit={(_, data) => erase.mutate({ personId, staffId: typed, deleteFiles: data.has("deleteFiles") })}>
      {preview.data ? <ErasureSummary erasure={preview.data} /> : !preview.error && <Skeleton className="h-64" />}
      {preview.data && (
        <>
          {preview.data.remains.some(({ id }) => id === "files") && (
            <Checkbox name="deleteFiles" label={t("deleteFiles")} data-testid="delete-files" />
          )}
          <BackupsNote />
          <Field label={t("confirm", { staffId })} hint={t("final")}>
            <Input
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
              autoComplete="off"
              spellCheck={false}
              className="sm:max-w-64"
              data-testid="confirm-staff-id"
            />
          </Field>
        </>
      )}
      <FormFooter
        mutation={{ error: erase.error ?? preview.error, isPending: erase.isPending }}
        label={t("submit")}
        danger
        disabled={typed.trim().toLowerCase() !== staffId.toLowerCase()}
        onCancel={onDone}
      />
    </Form>
  );
}
