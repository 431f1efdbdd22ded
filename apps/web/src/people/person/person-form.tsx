import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { Field, Input } from "@/ui/field";
import { Form } from "@/ui/form";
import { FormFooter } from "@/ui/form-footer";
import { NameInput } from "@/ui/name-input";
import { UnitSelect } from "../units/unit-select";
import type { Unit } from "../units/unit-tree";
import type { Person } from "./person";
import { RoleFields, readRoles } from "./role-fields";

type PersonFormProps = { units: Unit[]; person?: Person; onDone: () => void };

/** Edits `person`, or without one adds someone. */
export function PersonForm({ units, person, onDone }: PersonFormProps): ReactNode {
  const t = useTranslations("people.person");
  const trpc = useTRPC();
  const add = useMutation(trpc.people.add.mutationOptions(useSaved(t("added"), onDone)));
  const update = useMutation(trpc.people.update.mutationOptions(useSaved(t("saved"), onDone)));
  return (
    <Form
      onSubmit={(text, data) => {
        const details = { name: text("name"), email: text("email") || null, ...readRoles(data) };
        if (person) update.mutate({ ...details, personId: person.id });
        else add.mutate({ ...details, staffId: text("staffId"), unitId: Number(text("unit")) });
      }}
    >
      <Field label={t("name")}>
        <NameInput name="name" data-autofocus defaultValue={person?.name} />
      </Field>
      {!person && (
        <Field label={t("staffId")} hint={t("staffIdHint")}>
          <NameInput name="staffId" maxLength={100} autoCapitalize="none" />
        </Field>
      )}
      <Field label={t("email")} hint={t("emailHint")}>
        <Input name="email" type="email" maxLength={254} autoComplete="off" defaultValue={person?.email ?? ""} />
      </Field>
      {!person && (
        <Field label={t("unit")}>
          <UnitSelect name="unit" required units={units} prompt={units.length > 1 ? t("chooseUnit") : undefined} />
        </Field>
      )}
      <RoleFields units={units} person={person} />
      <FormFooter mutation={person ? update : add} onCancel={onDone} />
    </Form>
  );
}
