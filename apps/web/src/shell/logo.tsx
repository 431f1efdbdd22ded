import Link from "next/link";
import type { ReactNode } from "react";

export function Logo(): ReactNode {
  return (
    <Link href="/" className="flex items-center gap-2 rounded-md font-semibold text-base tracking-tight">
      <span className="size-7 bg-[url(/favicon.svg)]" />
      Teachline
    </Link>
  );
}
