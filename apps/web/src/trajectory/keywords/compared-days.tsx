import { type Day, dayFromNumber, dayNumber, earlier } from "@teachline/domain/calendar";
import { aTermBefore } from "@teachline/domain/terms";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useSession } from "@/session/use-session";
import { Field, Input } from "@/ui/field";

const FIRST_DAY = "2000-01-01";

type ComparedDays = { from: Day; to: Day };

function asDay(text: string): Day | undefined {
  const days = dayNumber(text);
  return Number.isInteger(days) && dayFromNumber(days) === text && text >= FIRST_DAY ? text : undefined;
}

/** The two dates in the address: by default today and a term before it. */
export function useComparedDays(): [ComparedDays, (changes: Partial<ComparedDays>) => void] {
  const { today, termStartMonths } = useSession();
  const [asked, setAsked] = useUrlFilters({ from: "", to: "" });
  const to = earlier(asDay(asked.to) ?? today, today);
  return [{ from: earlier(asDay(asked.from) ?? aTermBefore(to, termStartMonths), to), to }, setAsked];
}

export function ComparedDaysFields(): ReactNode {
  const t = useTranslations("trajectory.keywords");
  const { today } = useSession();
  const [days, setDays] = useComparedDays();
  return (
    <div className="grid max-w-sm grid-cols-2 gap-3">
      {(["from", "to"] as const).map((end) => (
        <Field key={end} label={t(end)}>
          {/* Uncontrolled, because a half-typed year is a date too, and must not be corrected under the typist. */}
          <Input
            type="date"
            required
            className="invalid:border-negative"
            defaultValue={days[end]}
            min={end === "to" ? days.from : FIRST_DAY}
            max={end === "from" ? days.to : today}
            data-testid={`compare-${end}`}
            onChange={({ target }) => target.validity.valid && setDays({ [end]: target.value })}
          />
        </Field>
      ))}
    </div>
  );
}
