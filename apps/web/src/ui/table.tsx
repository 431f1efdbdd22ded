import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

const SCROLLER = "not-focus-visible:fade-overflow relative overflow-x-auto";

/** Scrolls sideways inside its card when the screen is too narrow for it. */
export function Table({ label, className, children, ...rest }: ComponentProps<"table"> & { label: string }): ReactNode {
  return (
    // biome-ignore lint/a11y: a keyboard can scroll only what it can focus, and a fieldset cannot shrink around a table.
    <div role="group" aria-label={label} tabIndex={0} className={SCROLLER}>
      <table className={clsx("w-full text-left [&_tbody_tr]:border-t", className)} {...rest}>
        <caption className="sr-only">{label}</caption>
        {children}
      </table>
    </div>
  );
}

const CELL = "px-3 first:pl-0 last:pr-0";

/** Heads a column or, with `scope="row"`, a row. */
export function Th({
  numeric,
  scope = "col",
  className,
  ...rest
}: ComponentProps<"th"> & { numeric?: boolean }): ReactNode {
  const look = scope === "row" ? "py-2.5" : "py-2 text-muted text-xs";
  return <th scope={scope} className={clsx(CELL, "font-medium", look, numeric && "text-right", className)} {...rest} />;
}

export function Td({ numeric, className, ...rest }: ComponentProps<"td"> & { numeric?: boolean }): ReactNode {
  return <td className={clsx(CELL, "py-2.5", numeric && "text-right tabular-nums", className)} {...rest} />;
}
