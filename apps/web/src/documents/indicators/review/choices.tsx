import { INDICATOR_DESCRIPTIONS } from "@teachline/domain/indicator-descriptions";
import { type Candidate, INDICATOR_GROUPS, type Indicator, type IndicatorGroup } from "@teachline/domain/indicators";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { indicatorsOf, LabelName } from "../labels";

type ChoicesProps = {
  /** The model's label, and then its runners-up. */
  suggestions: Candidate[];
  /** The group whose letter has been typed. */
  begun: IndicatorGroup | null;
  onChoose: (label: Indicator | null) => void;
};

export function Choices({ suggestions, begun, onChoose }: ChoicesProps): ReactNode {
  const t = useTranslations("indicators.review");
  const format = useFormat();
  const describe = (label: Indicator | null): string =>
    label ? format.text(INDICATOR_DESCRIPTIONS[label]) : t("noneMeans");
  const choice = (label: Indicator | null): ReactNode => (
    <button
      key={label}
      type="button"
      title={describe(label)}
      className="flex min-h-8 w-full items-center gap-2 rounded-lg px-2 py-1 text-left hover:bg-sunken"
      data-testid={`choose-${label ?? "none"}`}
      onClick={() => onChoose(label)}
    >
      <LabelName label={label} />
      {!label && <Key>N</Key>}
    </button>
  );
  return (
    <>
      <div className="grid gap-2 md:grid-cols-3">
        {suggestions.map(({ label, confidence }, index) => (
          <button
            key={label}
            type="button"
            className={clsx(
              "flex flex-col gap-1 rounded-lg border p-3 text-left hover:bg-sunken md:min-h-24",
              index === 0 && "border-accent",
            )}
            data-testid={`suggestion-${index + 1}`}
            onClick={() => onChoose(label)}
          >
            <span className="flex w-full items-baseline gap-2 font-medium">
              <LabelName label={label} />
              <span className="grow text-muted tabular-nums">{format.percent(confidence)}</span>
              <Key>{index === 0 ? "Enter" : index + 1}</Key>
            </span>
            <span className="text-muted text-xs">{describe(label)}</span>
          </button>
        ))}
      </div>
      <div className="grid grid-cols-2 gap-x-2 gap-y-1 max-sm:text-xs lg:grid-cols-4">
        {INDICATOR_GROUPS.map((group) => (
          <div key={group} className={clsx("rounded-lg", begun === group && "bg-accent-soft ring-1 ring-accent")}>
            {indicatorsOf(group).map(choice)}
          </div>
        ))}
        {choice(null)}
      </div>
    </>
  );
}

export function Key({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="rounded border bg-surface px-1.5 font-normal font-sans text-muted text-xs max-sm:hidden">
      {children}
    </kbd>
  );
}
