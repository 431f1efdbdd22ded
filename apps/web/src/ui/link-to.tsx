import Link from "next/link";
import type { ReactNode } from "react";

/** For a tag of `t.rich` whose words are a link. */
export function linkTo(href: string): (words: ReactNode) => ReactNode {
  return (words) => (
    <Link href={href} className="link">
      {words}
    </Link>
  );
}
