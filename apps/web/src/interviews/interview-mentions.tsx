import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { MentionsCard } from "@/mentions/mentions-card";
import { QueryView } from "@/ui/query-view";

/** Over all the interviews of the list above it. */
export function InterviewMentions(): ReactNode {
  const query = useQuery(useTRPC().interview.mentions.queryOptions());
  return <QueryView query={query}>{(counts) => <MentionsCard counts={counts} source="interviews" />}</QueryView>;
}
