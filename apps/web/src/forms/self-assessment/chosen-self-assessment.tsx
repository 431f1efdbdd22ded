import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { SELF_ASSESSMENT } from "@teachline/domain/instruments";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useTRPC } from "@/api/trpc";
import { idIn } from "@/browser/address-numbers";
import { useUrlFilters } from "@/browser/use-url-filters";
import { Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { Skeleton } from "@/ui/states";
import { useInstrument } from "../instrument/use-instrument";
import { RequestsCard } from "./requests-card";
import { SelfAssessmentForm } from "./self-assessment-form";

const NO_CAMPAIGN = "none";

/** The form of the campaign in the address, or of the first that awaits the teacher, or else the built-in one. */
export function ChosenSelfAssessment(): ReactNode {
  const t = useTranslations("forms.self");
  const [filters, setFilters] = useUrlFilters({ campaign: "" });
  const campaignId = idIn(filters.campaign);
  const query = useQuery(
    useTRPC().selfAssessment.requests.queryOptions({ campaignId }, { placeholderData: keepPreviousData }),
  );
  const request = query.data?.find(({ id }) => id === campaignId);
  const instrument = useInstrument(request?.instrument ?? SELF_ASSESSMENT);
  const choose = (id: number | undefined): void => setFilters({ campaign: String(id ?? NO_CAMPAIGN) });

  // The choice goes into the address, so that a campaign which opens or closes never swaps a half-filled form.
  const undecided = filters.campaign === "";
  const decide = useEffectEvent(() => choose(query.data?.find(({ answeredOn }) => !answeredOn)?.id));
  const known = query.isSuccess && !query.isFetching;
  useEffect(() => {
    if (undecided && known) decide();
  }, [undecided, known]);

  return (
    <QueryView query={query}>
      {(requests) =>
        undecided || (campaignId && !request && query.isPlaceholderData) ? (
          <Skeleton />
        ) : (
          <>
            {campaignId && !request && <Notice tone="warning">{t("noSuchRequest")}</Notice>}
            <RequestsCard requests={requests} chosen={request} onChoose={choose} />
            <QueryView query={instrument}>
              {(form) => <SelfAssessmentForm key={filters.campaign} instrument={form} request={request} />}
            </QueryView>
          </>
        )
      }
    </QueryView>
  );
}
