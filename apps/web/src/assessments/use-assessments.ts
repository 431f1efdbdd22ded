import { useQueryClient } from "@tanstack/react-query";
import { targetName } from "@teachline/domain/targets";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { useLive } from "@/live/use-live";
import { useSession } from "@/session/use-session";

export type Submission = Outputs["assessment"]["read"];

export const STATUS_TONES = { waiting: "neutral", reviewed: "positive", returned: "warning" } as const;

export function useLiveAssessments(): void {
  useLive(`person:${useSession().person.id}`, [useTRPC().assessment.pathFilter()]);
}

/** For after a change, so that the page does not wait for the live notice. */
export function useRefreshAssessments(): () => Promise<unknown> {
  const queryClient = useQueryClient();
  const { assessment, quiz } = useTRPC();
  return () => Promise.all([assessment, quiz].map((area) => queryClient.invalidateQueries(area.pathFilter())));
}

export function useKeywordList(): (keywords: string[]) => string {
  const { facts, text } = useFormat();
  return (keywords) => facts(...keywords.map((keyword) => text(targetName(keyword))));
}
