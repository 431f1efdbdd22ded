import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useLocale } from "next-intl";
import { type Outputs, useTRPC } from "@/api/trpc";

export type Profile = Outputs["document"]["entities"]["profile"];
export type Term = Outputs["document"]["entities"]["terms"]["rows"][number];

export function useProfile(documentId: number): UseQueryResult<Profile, unknown> {
  return useQuery(useTRPC().document.entities.profile.queryOptions({ documentId }));
}

/** Mentions in 1,000 characters, which run from hundredths to tens. */
export function useRateFormat(): (rate: number) => string {
  return new Intl.NumberFormat(useLocale(), {
    maximumSignificantDigits: 2,
    maximumFractionDigits: 1,
    minimumFractionDigits: 1,
    minimumSignificantDigits: 2,
    roundingPriority: "morePrecision",
  }).format;
}
