import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPCClient } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { Field } from "@/ui/field";
import { Form } from "@/ui/form";
import { FormFooter } from "@/ui/form-footer";
import { NameInput } from "@/ui/name-input";
import type { Unit } from "./unit-tree";

/** `create` makes a unit below `unit`. */
export type UnitTask = { action: "create" | "rename" | "remove"; unit: Unit };

export function UnitForm({ task: { action, unit }, onDone }: { task: UnitTask; onDone: () => void }): ReactNode {
  const t = useTranslations("people.units");
  const client = useTRPCClient();
  const calls: Record<UnitTask["action"], (name: string) => Promise<unknown>> = {
    create: (name) => client.unit.create.mutate({ parentId: unit.id, name }),
    rename: (name) => client.unit.rename.mutate({ unitId: unit.id, name }),
    remove: () => client.unit.remove.mutate({ unitId: unit.id }),
  };
  const mutation = useMutation({ mutationFn: calls[action], ...useSaved(t(`${action}.done`), onDone) });
  return (
    <Form onSubmit={(text) => mutation.mutate(text("name"))}>
      {action === "remove" ? (
        <p className="text-muted">{t("remove.note")}</p>
      ) : (
        <Field label={t("name")} hint={action === "rename" && t("rename.note")}>
          <NameInput name="name" data-autofocus defaultValue={action === "rename" ? unit.name : ""} />
        </Field>
      )}
      <FormFooter mutation={mutation} label={t(`${action}.submit`)} danger={action === "remove"} onCancel={onDone} />
    </Form>
  );
}
