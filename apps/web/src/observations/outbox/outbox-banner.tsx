import Link from "next/link";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "@/ui/notice";
import { useOutbox } from "./use-outbox";
import { useSending } from "./use-sending";

/** On every page, so that a sheet goes wherever its observer next opens Teachline. */
export function OutboxBanner(): ReactNode {
  const t = useTranslations("observations.outbox");
  const { unsent } = useOutbox();
  const listedOnPage = usePathname() === "/observations";
  useSending();
  if (unsent.length === 0 || listedOnPage) return null;
  return (
    <Notice tone="warning" className="print:hidden" data-testid="outbox-banner">
      <Link href="/observations?view=today" className="underline">
        {t("count", { count: unsent.length })}
      </Link>
    </Notice>
  );
}
