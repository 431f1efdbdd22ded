import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { TONES, type Tone } from "./tone";

export function Badge({ tone = "neutral", className, ...rest }: ComponentProps<"span"> & { tone?: Tone }): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex items-center gap-1 whitespace-nowrap rounded-full px-2 py-0.5 font-medium text-xs [&_svg]:size-3",
        TONES[tone],
        className,
      )}
      {...rest}
    />
  );
}
