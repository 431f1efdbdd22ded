import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Field, Input } from "@/ui/field";
import { Form } from "@/ui/form";
import { FormFooter } from "@/ui/form-footer";
import { Notice } from "@/ui/notice";
import { Segmented } from "@/ui/segmented";
import { UnitSelect } from "../units/unit-select";
import { type Unit, unitPath } from "../units/unit-tree";
import { MembershipHistory } from "./membership-history";
import { headedUnitIds, lastChange, type Person } from "./person";

const CHANGES = ["move", "correct", "leave"] as const;

export function MoveForm({ units, person, onDone }: { units: Unit[]; person: Person; onDone: () => void }): ReactNode {
  const t = useTranslations("people.move");
  const format = useFormat();
  const { today } = useSession();
  const [chosen, setChosen] = useState<(typeof CHANGES)[number]>("move");
  const change = person.unitId === null ? "return" : chosen;
  const move = useMutation(useTRPC().people.move.mutationOptions(useSaved(t(`${change}.done`), onDone)));
  const headed = headedUnitIds(person).map((unitId) => unitPath(units, unitId));

  return (
    <Form
      onSubmit={(text) =>
        move.mutate({ personId: person.id, unitId: Number(text("unit")) || null, day: text("day") || null })
      }
    >
      <MembershipHistory units={units} person={person} />
      {change !== "return" && (
        <Segmented
          label={t("change")}
          testId="change"
          options={CHANGES.map((value) => ({ value, label: t(`${value}.label`) }))}
          value={chosen}
          onChange={(value) => {
            setChosen(value);
            move.reset();
          }}
        />
      )}
      <p className="text-muted">{t(`${change}.effect`)}</p>
      {change !== "leave" && (
        <Field label={t(`${change}.unit`)}>
          <UnitSelect name="unit" required units={units} exceptIds={[person.unitId]} prompt={t("chooseUnit")} />
        </Field>
      )}
      {change !== "correct" && (
        <Field label={t(`${change}.day`)}>
          <Input
            name="day"
            type="date"
            required
            min={lastChange(person) ?? "1990-01-01"}
            max={today}
            defaultValue={today}
          />
        </Field>
      )}
      {headed.length > 0 && <Notice tone="warning">{t("endsHeadship", { units: format.list(headed) })}</Notice>}
      <FormFooter mutation={move} label={t(`${change}.submit`)} danger={change === "leave"} onCancel={onDone} />
    </Form>
  );
}
