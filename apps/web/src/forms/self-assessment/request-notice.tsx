import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { linkTo } from "@/ui/link-to";
import { Notice } from "@/ui/notice";

/** Tells a teacher, on their home page, of the self-assessment that is due first. */
export function RequestNotice(): ReactNode {
  const t = useTranslations("forms.self");
  const { day } = useFormat();
  const requests = useQuery(useTRPC().selfAssessment.requests.queryOptions({})).data;
  const waiting = requests?.find(({ answeredOn }) => !answeredOn);
  if (!waiting) return null;
  return (
    <Notice tone="accent" className="print:hidden" data-testid="request-notice">
      {t.rich("waiting", {
        title: waiting.title,
        day: day(waiting.closesOn),
        link: linkTo(`/self-assessment?campaign=${waiting.id}`),
      })}
    </Notice>
  );
}
