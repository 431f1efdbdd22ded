import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { type ComponentProps, createContext, type ReactNode, use, useId } from "react";

type ControlLinks = { id?: string; "aria-describedby"?: string; "aria-invalid"?: boolean };
const FieldContext = createContext<ControlLinks>({});

type FieldProps = { label: ReactNode; hint?: ReactNode; error?: ReactNode; className?: string; children: ReactNode };

/** Gives the one Input, Select or Textarea inside it a label, and a hint or an error. */
export function Field({ label, hint, error, className, children }: FieldProps): ReactNode {
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className={clsx("flex min-w-0 flex-col gap-1.5", className)}>
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <FieldContext value={{ id, "aria-describedby": noteId, "aria-invalid": Boolean(error) }}>{children}</FieldContext>
      {noteId && (
        <p
          id={noteId}
          role={error ? "alert" : undefined}
          className={clsx("text-xs", error ? "text-negative" : "text-muted")}
        >
          {error || hint}
        </p>
      )}
    </div>
  );
}

// Phones zoom in on a control whose text is under 16px.
const CONTROL =
  "min-h-10 w-full min-w-0 rounded-lg border border-line-strong/60 bg-surface px-3 text-base text-ink " +
  "placeholder:text-muted focus-visible:-outline-offset-1 disabled:opacity-50 " +
  "aria-invalid:border-negative sm:text-sm";

export function Input({ className, ...rest }: ComponentProps<"input">): ReactNode {
  return <input {...use(FieldContext)} className={clsx(CONTROL, className)} {...rest} />;
}

export function Textarea({ className, ...rest }: ComponentProps<"textarea">): ReactNode {
  return <textarea {...use(FieldContext)} rows={3} className={clsx(CONTROL, "py-2", className)} {...rest} />;
}

export function Select({ className, ...rest }: ComponentProps<"select">): ReactNode {
  return (
    <span className={clsx("relative block min-w-0", className)}>
      <select {...use(FieldContext)} className={clsx(CONTROL, "appearance-none truncate pr-9")} {...rest} />
      <ChevronDown className="pointer-events-none absolute top-1/2 right-3 size-4 -translate-y-1/2 text-muted" />
    </span>
  );
}

export function Checkbox({ label, className, ...rest }: ComponentProps<"input"> & { label: ReactNode }): ReactNode {
  return (
    <label className={clsx("flex min-h-8 items-center gap-2", className)}>
      <input type="checkbox" className="size-4 shrink-0 accent-accent" {...rest} />
      {label}
    </label>
  );
}
