import type { Instrument, InstrumentItem } from "@teachline/domain/instrument";
import clsx from "clsx";
import { Check } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useFormat } from "@/i18n/use-format";

const CHOICE =
  "relative flex cursor-pointer outline-accent outline-offset-2 transition-colors has-focus-visible:outline-2";
// The radio button covers its label, so that the whole choice is scrolled into view when it takes the focus.
const RADIO = "absolute inset-0 size-full scroll-mt-28 scroll-mb-4 cursor-pointer opacity-0";

type ItemChoiceProps = {
  item: InstrumentItem;
  scale: Instrument["scale"];
  blankLabel: string;
  value: number | undefined;
  onChange: (point: number | undefined) => void;
};

/** One item, with a choice for each point of the scale and one for leaving it blank. */
export function ItemChoice({ item, scale, blankLabel, value, onChange }: ItemChoiceProps): ReactNode {
  const { text } = useFormat();
  const id = useId();
  const radio = (point: number | undefined) => (
    <input
      type="radio"
      name={id}
      value={point ?? ""}
      className={RADIO}
      checked={point === value}
      onChange={() => onChange(point)}
    />
  );
  return (
    <div
      role="radiogroup"
      aria-labelledby={id}
      data-testid={`item-${item.id}`}
      className="grid items-center gap-x-4 gap-y-2.5 border-t py-5 last:pb-0 md:grid-cols-[1fr_auto]"
    >
      <p id={id} className="font-medium text-base">
        {text(item.text)}
      </p>
      <div className="grid gap-1.5 md:col-span-2 md:auto-cols-fr md:grid-flow-col md:gap-2">
        {scale.labels.map((label, index) => {
          const point = scale.min + index;
          const chosen = point === value;
          const descriptor = item.descriptors?.[index];
          return (
            // biome-ignore lint/a11y/noLabelWithoutControl: radio() gives the control.
            <label
              key={point}
              className={clsx(
                CHOICE,
                "min-h-11 items-center gap-x-3 gap-y-2 rounded-lg border px-3 py-2 md:flex-col md:items-start md:py-3",
                chosen ? "border-accent bg-accent-soft ring-1 ring-accent" : "hover:border-line-strong",
              )}
            >
              {radio(point)}
              <span
                className={clsx(
                  "flex size-6 shrink-0 items-center justify-center rounded-full border font-medium text-xs tabular-nums",
                  chosen ? "border-accent bg-accent text-on-accent" : "border-line-strong text-muted",
                )}
              >
                {point}
              </span>
              <span>
                {descriptor && <span className="block font-medium text-muted text-xs">{text(label)} </span>}
                {text(descriptor ?? label)}
              </span>
            </label>
          );
        })}
      </div>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: radio() gives the control. */}
      <label
        className={clsx(
          CHOICE,
          "min-h-10 items-center gap-1.5 justify-self-end rounded-full border px-3.5 text-muted md:col-start-2 md:row-start-1 md:min-h-8",
          value === undefined ? "border-sunken bg-sunken" : "hover:border-line-strong",
        )}
      >
        {radio(undefined)}
        {value === undefined && <Check className="size-3.5" />}
        {blankLabel}
      </label>
    </div>
  );
}
