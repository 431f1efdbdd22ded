import { monthStart } from "@teachline/domain/calendar";
import { termOf, termsBetween } from "@teachline/domain/terms";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Field, Select } from "@/ui/field";

const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);
const PRESETS = [
  { id: "halfYears", months: [1, 7] },
  { id: "februarySeptember", months: [2, 9] },
  { id: "marchSeptember", months: [3, 9] },
  { id: "threeTerms", months: [1, 4, 9] },
  { id: "quarters", months: [1, 4, 7, 10] },
] as const;

type TermsCardProps = { startMonths: number[]; onChange: (startMonths: number[]) => void };

export function TermsCard({ startMonths, onChange }: TermsCardProps): ReactNode {
  const t = useTranslations("settings.terms");
  const format = useFormat();
  const { today } = useSession();
  const preset = PRESETS.find(({ months }) => months.join() === startMonths.join());
  const { start } = termOf(today, startMonths);
  const year = termsBetween(start, monthStart(start, 11), startMonths);

  function toggle(month: number): void {
    const months = MONTHS.filter((other) => startMonths.includes(other) !== (other === month));
    if (months.length > 0) onChange(months);
  }

  return (
    <Card title={t("title")} description={t("description")}>
      <div className="flex flex-col gap-4">
        <Field label={t("pattern")} className="max-w-sm">
          <Select
            value={preset?.months.join() ?? ""}
            onChange={(event) => onChange(event.target.value.split(",").map(Number))}
            data-testid="term-preset"
          >
            {PRESETS.map(({ id, months }) => (
              <option key={id} value={months.join()}>
                {t(`presets.${id}`)}
              </option>
            ))}
            {!preset && <option value="">{t("custom")}</option>}
          </Select>
        </Field>
        <fieldset>
          <legend className="mb-1.5 font-medium">{t("months")}</legend>
          <div className="grid grid-cols-6 gap-1 md:grid-cols-12">
            {MONTHS.map((month) => (
              <button
                key={month}
                type="button"
                aria-pressed={startMonths.includes(month)}
                className={clsx(
                  "min-h-10 rounded-lg border font-medium transition-colors",
                  startMonths.includes(month) ? "border-accent bg-accent text-on-accent" : "text-muted hover:bg-sunken",
                )}
                onClick={() => toggle(month)}
                data-testid={`term-month-${month}`}
              >
                {format.monthName(month)}
              </button>
            ))}
          </div>
          <p className="mt-1.5 text-muted text-xs">{t("monthsHint")}</p>
        </fieldset>
        <div>
          <h3 className="mb-1.5 font-medium">{t("preview")}</h3>
          <ol className="divide-y rounded-lg bg-sunken px-3" data-testid="term-preview">
            {year.map((term) => (
              <li key={term.start} className="flex flex-wrap items-center gap-x-3 py-2">
                {t("range", { from: format.day(term.start), to: format.day(term.end) })}
                {term.start === start && <Badge tone="accent">{t("current")}</Badge>}
              </li>
            ))}
          </ol>
        </div>
      </div>
    </Card>
  );
}
