import { useMutation, useQueryClient } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { Button } from "@/ui/button";
import { Dialog, DialogActions } from "@/ui/dialog";
import { Field, Input } from "@/ui/field";
import { Form } from "@/ui/form";
import { ErrorNotice } from "@/ui/notice";
import { NewKey } from "./new-key";

export function CreateKey(): ReactNode {
  const t = useTranslations("feeds");
  const common = useTranslations("common");
  const trpc = useTRPC();
  const queries = useQueryClient();
  const [open, setOpen] = useState(false);
  const create = useMutation(
    trpc.key.create.mutationOptions({ gcTime: 0, onSuccess: () => queries.invalidateQueries(trpc.key.pathFilter()) }),
  );
  const made = create.data;

  function close(): void {
    setOpen(false);
    create.reset();
  }

  return (
    <>
      <Button onClick={() => setOpen(true)} data-testid="create-key">
        <KeyRound />
        {t("create.open")}
      </Button>
      <Dialog
        open={open}
        onClose={close}
        wide={Boolean(made)}
        title={made ? t("create.title", { name: made.name }) : t("create.open")}
      >
        {made ? (
          <NewKey made={made} onDone={close} />
        ) : (
          <Form onSubmit={(text) => create.mutate({ name: text("name") })}>
            <Field label={t("name")} hint={t("create.hint")}>
              <Input
                name="name"
                required
                maxLength={200}
                pattern=".*\S.*"
                autoComplete="off"
                data-autofocus
                data-testid="key-name"
              />
            </Field>
            <ErrorNotice error={create.error} />
            <DialogActions>
              <Button onClick={close}>{common("cancel")}</Button>
              <Button type="submit" variant="primary" pending={create.isPending} data-testid="confirm-create-key">
                {t("create.submit")}
              </Button>
            </DialogActions>
          </Form>
        )}
      </Dialog>
    </>
  );
}
