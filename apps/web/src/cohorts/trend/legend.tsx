import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field, Select } from "@/ui/field";
import type { Line } from "./lines";

const ENTRY = "flex min-h-7 items-center gap-1.5 rounded-md px-2 text-left text-xs";

function Entry({ line }: { line: Line }): ReactNode {
  return (
    <>
      <span
        className={clsx("w-4 shrink-0 border-t-[3px]", line.dashed && "border-dotted")}
        style={{ borderColor: line.color }}
      />
      <span className="wrap-anywhere">{line.label}</span>
    </>
  );
}

type LegendProps = {
  /** The lines that can be highlighted. */
  choices: Line[];
  fixed: Line[];
  /** An empty key highlights none. */
  onHighlight: (key: string) => void;
};

export function Legend({ choices, fixed, onHighlight }: LegendProps): ReactNode {
  const t = useTranslations("cohorts.trend");
  const highlighted = choices.find(({ weight }) => weight === "strong");
  const crowded = choices.some(({ weight }) => weight === "crowd");
  const named = crowded && highlighted ? [highlighted, ...fixed] : fixed;
  return (
    <div className="-mx-2 flex flex-wrap items-end" data-testid="trend-legend">
      {crowded ? (
        <Field label={t("highlight")} className="mx-2 w-64">
          <Select value={highlighted?.key ?? ""} onChange={(event) => onHighlight(event.target.value)}>
            <option value="">{t("highlightNone")}</option>
            {choices.map(({ key, label }) => (
              <option key={key} value={key}>
                {label}
              </option>
            ))}
          </Select>
        </Field>
      ) : (
        choices.map((line) => (
          <button
            key={line.key}
            type="button"
            aria-pressed={line === highlighted}
            className={clsx(ENTRY, "hover:bg-sunken aria-pressed:bg-sunken aria-pressed:ring-1 aria-pressed:ring-line")}
            onClick={() => onHighlight(line === highlighted ? "" : line.key)}
          >
            <Entry line={line} />
          </button>
        ))
      )}
      {named.map((line) => (
        <span key={line.key} className={ENTRY}>
          <Entry line={line} />
        </span>
      ))}
    </div>
  );
}
