import { ArrowLeft } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";

export function BackLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Link
      href={href}
      className="-mb-2 flex min-h-6 items-center gap-1 self-start text-muted hover:text-ink print:hidden"
    >
      <ArrowLeft className="size-4 shrink-0" />
      {children}
    </Link>
  );
}
