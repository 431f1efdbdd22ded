import type { ReactNode } from "react";

export function DocumentTitle({ title }: { title: string }): ReactNode {
  return <title>{`${title} · Teachline`}</title>;
}

type PageHeaderProps = { title: string; description?: ReactNode; actions?: ReactNode };

/** A page's one heading, which also names the browser's tab. */
export function PageHeader({ title, description, actions }: PageHeaderProps): ReactNode {
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
      <DocumentTitle title={title} />
      <div className="min-w-0 grow basis-56">
        <h1 className="wrap-break-word font-semibold text-2xl tracking-tight">{title}</h1>
        {description && <p className="mt-1 max-w-2xl text-muted">{description}</p>}
      </div>
      {actions && <div className="flex max-w-full flex-wrap items-center gap-2">{actions}</div>}
    </div>
  );
}
