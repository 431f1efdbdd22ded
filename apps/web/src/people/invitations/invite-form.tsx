import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { Checkbox, Field } from "@/ui/field";
import { Form } from "@/ui/form";
import { FormFooter } from "@/ui/form-footer";
import type { Person } from "../person/person";
import { UnitSelect } from "../units/unit-select";
import type { Unit } from "../units/unit-tree";
import { AddressWarning } from "./address-warning";
import type { Invitations } from "./invitation-links";

type InviteFormProps = {
  units: Unit[];
  /** The id of the unit to offer first, or blank for everyone. */
  unit: string;
  /** Invites this person alone. */
  person?: Person;
  onInvited: (invitations: Invitations) => void;
  onCancel: () => void;
};

export function InviteForm({ units, unit, person, onInvited, onCancel }: InviteFormProps): ReactNode {
  const t = useTranslations("people.invite");
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const settings = useQuery(trpc.settings.read.queryOptions()).data;
  const invite = useMutation(
    trpc.invitation.create.mutationOptions({
      onSuccess(invitations) {
        onInvited(invitations);
        void queryClient.invalidateQueries(trpc.people.pathFilter());
      },
    }),
  );
  return (
    <Form
      onSubmit={(text, data) =>
        invite.mutate(
          person
            ? { personIds: [person.id] }
            : { unitId: Number(text("unit") || units[0]?.id), again: data.has("again") },
        )
      }
    >
      <p className="text-muted">{t(person ? "one" : "many")}</p>
      {person?.account === "invited" && <p>{t("replaces")}</p>}
      {!person && (
        <>
          <Field label={t("who")}>
            <UnitSelect name="unit" units={units} wholeLabel={t("everyone")} defaultValue={unit} />
          </Field>
          <Checkbox
            name="again"
            label={
              <span>
                {t("again")}
                <span className="block text-muted text-xs">{t("againHint")}</span>
              </span>
            }
          />
        </>
      )}
      {settings && !settings.publicUrl && !settings.fixedPublicUrl && <AddressWarning reason="unset" />}
      <FormFooter mutation={invite} label={t(person ? "submitOne" : "submitMany")} onCancel={onCancel} />
    </Form>
  );
}
