import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";

export const CARD_SURFACE = "min-w-0 rounded-xl border bg-surface p-4 shadow-card sm:p-5";

type CardProps = Omit<ComponentProps<"section">, "title"> & {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
};

export function Card({ title, description, actions, className, children, ...rest }: CardProps): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={title ? titleId : undefined} className={clsx(CARD_SURFACE, className)} {...rest}>
      {title && (
        <div className="mb-4 flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
          <div className="min-w-0 grow basis-56">
            <h2 id={titleId} className="font-semibold text-base">
              {title}
            </h2>
            {description && <p className="mt-0.5 max-w-2xl text-muted">{description}</p>}
          </div>
          {actions && <div className="flex max-w-full flex-wrap items-center gap-2">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
