import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { UnitSelect } from "@/people/units/unit-select";
import { Field, Select } from "@/ui/field";
import { Form } from "@/ui/form";
import { FormFooter } from "@/ui/form-footer";
import { SearchInput } from "@/ui/search-input";

type AppointFormProps = { onAppointed: (name: string) => void; onCancel: () => void };

export function AppointForm({ onAppointed, onCancel }: AppointFormProps): ReactNode {
  const t = useTranslations("moderation.moderators");
  const trpc = useTRPC();
  const format = useFormat();
  const [search, setSearch] = useState("");
  const [chosenId, setChosenId] = useState("");
  const people = useQuery(trpc.people.list.queryOptions({ search }, { placeholderData: keepPreviousData }));
  const units = useQuery(trpc.unit.list.queryOptions());
  const appoint = useMutation(trpc.moderation.appoint.mutationOptions());
  const { rows = [], total = 0 } = people.data ?? {};
  const present = rows.filter(({ unitId }) => unitId !== null);
  const chosen = present.length === 1 ? present[0] : present.find(({ id }) => String(id) === chosenId);
  const hint = chosen
    ? chosen.account === "none" && t("noAccount")
    : total > rows.length && t("narrow", { shown: present.length, total });

  return (
    <Form
      onSubmit={(text) =>
        chosen &&
        appoint.mutate(
          { personId: chosen.id, unitId: Number(text("unit")) },
          { onSuccess: () => onAppointed(chosen.name) },
        )
      }
    >
      <SearchInput label={t("find")} value={search} onChange={setSearch} />
      <Field label={t("person")} hint={hint}>
        <Select
          required
          data-testid="appoint-person"
          value={chosen?.id ?? ""}
          onChange={(event) => setChosenId(event.target.value)}
        >
          <option value="">{t("choose")}</option>
          {present.map(({ id, name, staffId }) => (
            <option key={id} value={id}>
              {format.facts(name, staffId)}
            </option>
          ))}
        </Select>
      </Field>
      <Field label={t("unit")}>
        <UnitSelect required name="unit" data-testid="appoint-unit" units={units.data ?? []} prompt={t("choose")} />
      </Field>
      <FormFooter
        mutation={{ error: appoint.error ?? people.error ?? units.error, isPending: appoint.isPending }}
        label={t("confirm")}
        testId="appoint-confirm"
        onCancel={onCancel}
      />
    </Form>
  );
}
