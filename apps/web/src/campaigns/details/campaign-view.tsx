import { textIn } from "@teachline/domain/form/form";
import { ChartColumn } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { LiveStatus } from "@/live/live-status";
import { useLive } from "@/live/use-live";
import { BackLink } from "@/ui/back-link";
import { ButtonLink } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { PageHeader } from "@/ui/page-header";
import { EmptyState } from "@/ui/states";
import { type Campaign, StatusBadge } from "../status-badge";
import { CloseButton, EditButton, RemindButton } from "./actions";
import { FormsCard } from "./forms-card";
import { CodesCard, PairLinksCard, UnitLinkCard } from "./hand-out-cards";
import { ManageCard } from "./manage-card";
import { ResponseHeadlines } from "./response-headlines";
import { UnitsCard } from "./units-card";

export function CampaignView({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useTranslations("campaigns");
  const trpc = useTRPC();
  const locale = useLocale();
  const { day, facts, term, text } = useFormat();
  const { id, status, audience, managed, instrument, next } = campaign;
  const { connected } = useLive(
    `campaign:${id}`,
    [trpc.campaign.read.pathFilter(), trpc.campaign.forms.pathFilter()],
    1000,
  );
  const running = status === "scheduled" || status === "open";
  const hasForms = campaign.totals.forms > 0;
  const LinksCard = audience === "classes" ? PairLinksCard : UnitLinkCard;
  const handOut = [
    managed && campaign.classes > 0 && <CodesCard key="codes" campaign={campaign} />,
    hasForms && campaign.openLinks && <LinksCard key="links" campaign={campaign} />,
  ].filter(Boolean);
  return (
    <>
      <BackLink href="/campaigns">{t("all")}</BackLink>
      <PageHeader
        title={campaign.title}
        description={facts(
          campaign.unit,
          term(campaign.term),
          t("details.version", { title: textIn(instrument.title, locale), version: instrument.version }),
        )}
        actions={
          <>
            {status === "open" && hasForms && <RemindButton campaign={campaign} />}
            {running && managed && <EditButton campaign={campaign} />}
            {status === "open" && managed && <CloseButton campaign={campaign} />}
            {campaign.results && (
              <ButtonLink href={`/feedback?campaign=${id}`} variant="primary" data-testid="open-report">
                <ChartColumn />
                {t("details.report")}
              </ButtonLink>
            )}
          </>
        }
      />
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <StatusBadge status={status} />
        {campaign.imported ? t("imported") : t("period", { from: day(campaign.opensOn), to: day(campaign.closesOn) })}
        {status === "open" && <LiveStatus connected={connected} />}
      </div>
      <WhatIsShown campaign={campaign} />
      {managed && next?.problem && (
        <Notice tone="warning" data-testid="repeat-waits">
          {t("actions.nextWaits", { problem: text(next.problem) })}
        </Notice>
      )}
      {hasForms && <ResponseHeadlines campaign={campaign} />}
      {!hasForms && !campaign.imported && <EmptyState title={t("details.noPart")} />}
      {running && handOut.length > 0 && <div className="flex flex-wrap gap-4 *:grow *:basis-96">{handOut}</div>}
      {campaign.units.length > 1 && <UnitsCard campaign={campaign} />}
      {hasForms && audience !== "students" && <FormsCard campaign={campaign} />}
      {managed && <ManageCard campaign={campaign} running={running} />}
    </>
  );
}

function WhatIsShown({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useTranslations("campaigns.details");
  const { sentences } = useFormat();
  const { results, status, audience } = campaign;
  const ofStudents = results
    ? sentences(
        t("reported", { count: results.reported }),
        !campaign.imported && t("withheld", { count: results.withheld }),
      )
    : t(status === "closing" ? "closing" : "countsOnly");
  return (
    <Notice data-testid="campaign-note">
      {sentences(
        !campaign.managed && t("part", { unit: campaign.unit }),
        audience === "teachers" ? t("answersPrivate") : ofStudents,
      )}
    </Notice>
  );
}
