import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useErrorText } from "@/api/use-error-text";
import { TONES, type Tone } from "./tone";

const ICONS = { neutral: Info, accent: Info, positive: CircleCheck, warning: TriangleAlert, negative: CircleAlert };

export function Notice({
  tone = "neutral",
  className,
  children,
  ...rest
}: ComponentProps<"div"> & { tone?: Tone }): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === "negative" ? "alert" : "status"}
      className={clsx("flex gap-2.5 rounded-lg px-3.5 py-2.5", TONES[tone], className)}
      {...rest}
    >
      <Icon className="mt-0.5 size-4 shrink-0" />
      <div className="wrap-break-word min-w-0 grow">{children}</div>
    </div>
  );
}

/** Why a call failed, or nothing while `error` is null. */
export function ErrorNotice({ error, className }: { error: unknown; className?: string }): ReactNode {
  const errorText = useErrorText();
  if (!error) return null;
  return (
    <Notice tone="negative" className={className} data-testid="error">
      {errorText(error)}
    </Notice>
  );
}
