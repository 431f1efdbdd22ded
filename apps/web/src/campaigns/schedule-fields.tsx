import type { Day } from "@teachline/domain/calendar";
import { later } from "@teachline/domain/calendar";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSession } from "@/session/use-session";
import { Field, Input } from "@/ui/field";

export type Schedule = { title: string; opensOn: Day; closesOn: Day };

type ScheduleFieldsProps = { value: Schedule; onChange: (changes: Partial<Schedule>) => void; started?: boolean };

/** `started`: it has answers, so its first day is fixed. */
export function ScheduleFields({ value, onChange, started }: ScheduleFieldsProps): ReactNode {
  const t = useTranslations("campaigns");
  const { today, timeZone } = useSession();
  const control = (name: keyof Schedule) => ({
    name,
    required: true,
    value: value[name],
    onChange: (event: { target: { value: string } }) => onChange({ [name]: event.target.value }),
    "data-testid": `campaign-${name}`,
  });
  return (
    <>
      <Field label={t("create.name")} hint={t("create.nameHint")}>
        <Input maxLength={200} pattern=".*\S.*" {...control("title")} />
      </Field>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label={t("columns.opensOn")}>
          <Input type="date" disabled={started} {...control("opensOn")} />
        </Field>
        <Field label={t("columns.closesOn")} hint={t("create.lastDayHint", { timeZone })}>
          <Input type="date" min={later(today, value.opensOn)} {...control("closesOn")} />
        </Field>
      </div>
    </>
  );
}
