import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSession } from "@/session/use-session";

const ADVICE = {
  "/data": { own: "create.importIt", ask: "create.askToImport" },
  "/settings": { own: "address.setIt", ask: "address.askToSet" },
} as const;

/** Leads an administrator to the page that mends something, and tells anyone else to ask one. */
export function AdministratorsPage({ href }: { href: keyof typeof ADVICE }): ReactNode {
  const t = useTranslations("campaigns");
  if (!useSession().person.roles.includes("administrator")) return <p>{t(ADVICE[href].ask)}</p>;
  const link = (text: ReactNode): ReactNode => (
    <Link href={href} className="font-medium underline">
      {text}
    </Link>
  );
  return <p>{t.rich(ADVICE[href].own, { link })}</p>;
}
