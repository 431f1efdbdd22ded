import { useQuery } from "@tanstack/react-query";
import { termOf } from "@teachline/domain/terms";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { pageIn } from "@/browser/address-numbers";
import { oneOf, useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Card } from "@/ui/card";
import { Select } from "@/ui/field";
import { QueryView } from "@/ui/query-view";
import { SearchInput } from "@/ui/search-input";
import { Segmented } from "@/ui/segmented";
import { EmptyState } from "@/ui/states";
import { BulkRelease } from "./bulk-release";
import { CommentList } from "./comment-list";
import { UncheckedNotice } from "./unchecked-notice";

const STATUSES = ["waiting", "masks", "released", "withheld"] as const;

type Campaign = Outputs["moderation"]["queue"][number];

const waitingIn = ({ unchecked, flagged, unflagged }: Campaign): number => unchecked + flagged + unflagged;

function CampaignQueue({ campaigns }: { campaigns: Campaign[] }): ReactNode {
  const t = useTranslations("moderation");
  const format = useFormat();
  const { termStartMonths } = useSession();
  const [filters, setFilters] = useUrlFilters({ campaign: "", status: "waiting", page: "1" });
  // Chosen once, so that deciding the last comment does not switch campaigns under the moderator.
  const [firstId] = useState(campaigns.find(waitingIn)?.id);
  // Not in the address, as it may be a name from an unreleased comment.
  const [search, setSearch] = useState("");
  const campaign = (campaigns.find(({ id }) => id === (Number(filters.campaign) || firstId)) ??
    campaigns[0]) as Campaign;
  const status = oneOf(filters.status, STATUSES) ?? "waiting";
  const page = pageIn(filters.page);
  const counts = { ...campaign, waiting: waitingIn(campaign) };

  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <Select
          aria-label={t("campaign")}
          data-testid="moderation-campaign"
          className="w-full sm:w-auto sm:max-w-lg"
          value={campaign.id}
          onChange={(event) => setFilters({ campaign: event.target.value, page: "1" })}
        >
          {campaigns.map((one) => (
            <option key={one.id} value={one.id}>
              {t("campaignOption", {
                title: format.facts(one.title, format.term(termOf(one.term, termStartMonths))),
                waiting: waitingIn(one),
              })}
            </option>
          ))}
        </Select>
        <BulkRelease campaign={campaign} />
      </div>
      {campaign.unchecked > 0 && <UncheckedNotice count={campaign.unchecked} />}
      <div className="my-4 flex flex-wrap items-center justify-between gap-2">
        <Segmented
          label={t("status")}
          testId="moderation-status"
          value={status}
          options={STATUSES.map((value) => ({
            value,
            label: `${t(`statuses.${value}`)} ${format.count(counts[value])}`,
          }))}
          onChange={(value) => setFilters({ status: value, page: "1" })}
        />
        <SearchInput
          label={t("search")}
          className="w-full sm:w-72"
          value={search}
          onChange={(text) => {
            setSearch(text);
            setFilters({ page: "1" });
          }}
        />
      </div>
      <CommentList
        filter={{ campaignId: campaign.id, status, search, page }}
        onPage={(next) => setFilters({ page: String(next) })}
      />
    </>
  );
}

export function Queue(): ReactNode {
  const t = useTranslations();
  const query = useQuery(useTRPC().moderation.queue.queryOptions());
  return (
    <Card
      title={t("feedbackReport.comments.title")}
      description={t("moderation.guidance")}
      data-testid="moderation-queue"
    >
      <QueryView
        query={query}
        isEmpty={(campaigns) => campaigns.length === 0}
        empty={<EmptyState title={t("moderation.nothing.title")}>{t("moderation.nothing.body")}</EmptyState>}
      >
        {(campaigns) => <CampaignQueue campaigns={campaigns} />}
      </QueryView>
    </Card>
  );
}
