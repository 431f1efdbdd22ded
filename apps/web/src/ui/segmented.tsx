import clsx from "clsx";
import { type ReactNode, useId } from "react";

type SegmentedProps<Value extends string> = {
  /** Names the group for screen readers. */
  label: string;
  options: readonly { value: Value; label: ReactNode }[];
  value: Value;
  onChange: (value: Value) => void;
  /** Each option gets `<testId>-<value>`. */
  testId?: string;
  /** Without the track, for options that run over several lines or double as a legend. */
  plain?: boolean;
  className?: string;
};

/** One choice among a few. Native radio buttons supply the arrow keys. */
export function Segmented<Value extends string>(props: SegmentedProps<Value>): ReactNode {
  const { label, options, value, onChange, testId, plain, className } = props;
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className={clsx(
        "inline-flex max-w-full flex-wrap gap-0.5",
        !plain && "rounded-lg border bg-sunken p-0.5 *:grow",
        className,
      )}
    >
      {options.map((option) => (
        <label
          key={option.value}
          data-testid={testId && `${testId}-${option.value}`}
          className={clsx(
            "relative flex min-h-8 cursor-pointer items-center justify-center gap-1.5 rounded-md px-3 text-center",
            "font-medium outline-accent transition-colors has-focus-visible:outline-2 [&_svg]:size-4",
            option.value === value
              ? ["text-ink ring-1 ring-line", plain ? "bg-sunken" : "bg-raised shadow-card"]
              : "text-muted hover:text-ink",
          )}
        >
          <input
            type="radio"
            name={name}
            className="sr-only"
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
