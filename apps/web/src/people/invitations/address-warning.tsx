import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "@/ui/notice";

export function AddressWarning({ reason }: { reason: "unset" | "loopback" }): ReactNode {
  const t = useTranslations("people.address");
  return (
    <Notice tone="warning" data-testid={`address-${reason}`}>
      {t.rich(reason, {
        link: (text) => (
          <Link href="/settings" className="font-medium underline">
            {text}
          </Link>
        ),
      })}
    </Notice>
  );
}
