import { useMutation, useQueryClient } from "@tanstack/react-query";
import { KEY_SCOPES, type KeyScope } from "@teachline/domain/key-scopes";
import { KeyRound } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Checkbox, Field, Input } from "@/ui/field";
import { Form } from "@/ui/form";
import { FormFooter } from "@/ui/form-footer";
import { NewKey } from "./new-key";

export function CreateKey(): ReactNode {
  const t = useTranslations("feeds");
  const trpc = useTRPC();
  const queries = useQueryClient();
  const [open, setOpen] = useState(false);
  const [scopes, setScopes] = useState<KeyScope[]>(["feed"]);
  const create = useMutation(
    trpc.key.create.mutationOptions({ gcTime: 0, onSuccess: () => queries.invalidateQueries(trpc.key.pathFilter()) }),
  );
  const made = create.data;

  function close(): void {
    setOpen(false);
    setScopes(["feed"]);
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
          <Form onSubmit={(text) => create.mutate({ name: text("name"), scopes })}>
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
            <fieldset>
              <legend className="mb-1 font-medium">{t("mayUse")}</legend>
              {KEY_SCOPES.map((scope) => (
                <Checkbox
                  key={scope}
                  label={t(`create.scopes.${scope}`)}
                  checked={scopes.includes(scope)}
                  onChange={({ target }) =>
                    setScopes(target.checked ? [...scopes, scope] : scopes.filter((one) => one !== scope))
                  }
                  data-testid={`scope-${scope}`}
                />
              ))}
            </fieldset>
            <FormFooter
              mutation={create}
              label={t("create.submit")}
              disabled={scopes.length === 0}
              testId="confirm-create-key"
              onCancel={close}
            />
          </Form>
        )}
      </Dialog>
    </>
  );
}
