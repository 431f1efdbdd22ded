import { useQuery } from "@tanstack/react-query";
import { studentLink } from "@teachline/domain/student-protocol";
import { Printer } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { AddressGate } from "../address-gate";
import { OpenLinkButton } from "../open-link-button";
import type { Campaign } from "../status-badge";
import { FORM_COLUMNS, formCells, useAllForms } from "./use-all-forms";

type Props = { campaign: Campaign };

export function CodesCard({ campaign }: Props): ReactNode {
  const t = useTranslations("campaigns.codes");
  return (
    <Card title={t("title")} description={t("summary", { classes: campaign.classes })}>
      <ButtonLink href={`/campaigns/${campaign.id}/codes`} variant="primary" data-testid="open-codes">
        <Printer />
        {t("open")}
      </ButtonLink>
    </Card>
  );
}

/** The open link of the one form about a unit. */
export function UnitLinkCard({ campaign }: Props): ReactNode {
  const t = useTranslations("campaigns.link");
  const { id: campaignId, title, trustsUnverified } = campaign;
  const linkKey = useQuery(useTRPC().campaign.forms.queryOptions({ campaignId })).data?.rows[0]?.linkKey;
  return (
    <Card title={t("title")} description={t(trustsUnverified ? "trusted" : "untrusted")}>
      {linkKey && <OpenLinkButton name={title} linkKey={linkKey} trustsUnverified={trustsUnverified} />}
    </Card>
  );
}

export function PairLinksCard({ campaign }: Props): ReactNode {
  const t = useTranslations("campaigns");
  const { sentences } = useFormat();
  const allForms = useAllForms({ campaignId: campaign.id });
  const table = async (origin: string): Promise<Sheet> => ({
    columns: [...FORM_COLUMNS, "link" as const].map((column) => t(`columns.${column}`)),
    rows: (await allForms()).map((form) => [...formCells(form), form.linkKey && studentLink(origin, form.linkKey)]),
  });
  const trust = t(campaign.trustsUnverified ? "link.allTrusted" : "link.allUntrusted");
  return (
    <Card title={t("link.allLinks")} description={sentences(trust, t("link.allHint"))}>
      <AddressGate>
        {(origin) => <TableDownload name="open-links" table={() => table(origin)} data-testid="download-links" />}
      </AddressGate>
    </Card>
  );
}
