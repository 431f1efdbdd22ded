import clsx from "clsx";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type PageId, pageAt } from "./pages";

export function Navigation({ pages, className }: { pages: PageId[]; className?: string }): ReactNode {
  const t = useTranslations("shell");
  const current = pageAt(usePathname());
  return (
    <nav aria-label={t("navigation")} className={clsx("flex overflow-x-auto", className)}>
      {pages.map((page) => (
        <Link
          key={page}
          href={`/${page}`}
          aria-current={page === current ? "page" : undefined}
          data-testid={`nav-${page}`}
          className={clsx(
            "flex min-h-11 items-center whitespace-nowrap border-b-2 px-3 font-medium -outline-offset-4 transition-colors",
            page === current ? "border-accent text-ink" : "border-transparent text-muted hover:text-ink",
          )}
        >
          {t(`pages.${page}`)}
        </Link>
      ))}
    </nav>
  );
}
