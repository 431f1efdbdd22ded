import { useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useLive } from "@/live/use-live";
import { useSession } from "@/session/use-session";

export type Interview = Outputs["interview"]["read"];
export type ListedInterview = Outputs["interview"]["list"]["rows"][number];

export function useLiveInterviews(): void {
  useLive(`person:${useSession().person.id}`, [useTRPC().interview.pathFilter()]);
}

/** For after a change, so that the page does not wait for the live notice. */
export function useRefreshInterviews(): () => Promise<void> {
  const queryClient = useQueryClient();
  const filter = useTRPC().interview.pathFilter();
  return () => queryClient.invalidateQueries(filter);
}

export function useStatus(): (interview: ListedInterview) => {
  text: string;
  tone: "positive" | "warning" | "neutral";
} {
  const t = useTranslations("interviews");
  return ({ confirmed, relation }) => {
    if (confirmed) return { text: t("confirmed"), tone: "positive" };
    return relation === "interviewer"
      ? { text: t("toConfirm"), tone: "warning" }
      : { text: t("unconfirmed"), tone: "neutral" };
  };
}
