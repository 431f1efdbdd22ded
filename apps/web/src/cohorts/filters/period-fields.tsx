import { type Day, earlier, later, monthStart, monthsBetween } from "@teachline/domain/calendar";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Field, Select } from "@/ui/field";
import type { Overview } from "../overview";
import { writeMonth } from "./address";
import { useChoices } from "./use-choices";

function MonthField({ name, months, value }: { name: "from" | "to"; months: Day[]; value: Day }): ReactNode {
  const t = useTranslations("cohorts.filters");
  const format = useFormat();
  const { choose } = useChoices();
  return (
    <Field label={t(name)} className="md:w-36">
      <Select
        data-testid={`period-${name}`}
        disabled={months.length === 0}
        value={writeMonth(value)}
        onChange={(event) => choose({ [name]: event.target.value })}
      >
        {months.map((month) => (
          <option key={month} value={writeMonth(month)}>
            {format.month(month)}
          </option>
        ))}
      </Select>
    </Field>
  );
}

/** Offers the months from the first evidence to today. A choice shows at once, before its figures arrive. */
export function PeriodFields({ overview }: { overview: Overview | undefined }): ReactNode {
  const { today } = useSession();
  const chosen = useChoices();
  if (overview?.available === null) return null;
  const to = monthStart(earlier(chosen.to ?? overview?.period.to ?? today, today));
  const first = earlier(overview?.available?.from ?? to, to);
  const from = earlier(later(chosen.from ?? overview?.period.from ?? first, first), to);
  const months = overview?.available ? monthsBetween(first, today) : [];
  return (
    <>
      <MonthField name="from" months={months.filter((month) => month <= to)} value={from} />
      <MonthField name="to" months={months} value={to} />
    </>
  );
}
