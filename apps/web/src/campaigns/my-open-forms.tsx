import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { useLive } from "@/live/use-live";
import { useSession } from "@/session/use-session";
import { Card } from "@/ui/card";
import { ErrorNotice } from "@/ui/notice";
import { OpenLinkButton } from "./open-link-button";
import { ResponseBar } from "./response-bar";

/** The response counts of a teacher's own open forms. Nothing for anyone who has none. */
export function MyOpenForms(): ReactNode {
  const t = useTranslations("campaigns.mine");
  const trpc = useTRPC();
  const { day, facts } = useFormat();
  const { person } = useSession();
  const enabled = person.roles.includes("teacher");
  const { data: forms, error } = useQuery(trpc.campaign.mine.queryOptions(undefined, { enabled }));
  useLive(enabled ? `person:${person.id}` : null, [trpc.campaign.mine.pathFilter()], 1000);
  if (!forms?.length) return <ErrorNotice error={error} />;
  return (
    <Card title={t("title")} description={t("description")} data-testid="my-open-forms" className="print:hidden">
      <ul>
        {forms.map((form) => {
          const name = facts(form.course, form.className);
          return (
            <li key={form.id} className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t py-2.5 last:pb-0">
              <div className="min-w-0 grow-999 basis-56">
                <p className="wrap-break-word font-medium">{name}</p>
                <p className="text-muted text-xs">{t("until", { title: form.title, day: day(form.closesOn) })}</p>
              </div>
              <div className="grow basis-44">
                <ResponseBar counts={form} />
              </div>
              {form.linkKey && (
                <OpenLinkButton name={name} linkKey={form.linkKey} trustsUnverified={form.trustsUnverified} />
              )}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
