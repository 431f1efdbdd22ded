import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { MentionsCard } from "@/mentions/mentions-card";
import { QueryView } from "@/ui/query-view";
import type { ScopeInput } from "./report";

export function CommentMentions({ scope }: { scope: ScopeInput }): ReactNode {
  const query = useQuery(useTRPC().feedbackReport.mentions.queryOptions(scope));
  return <QueryView query={query}>{(counts) => <MentionsCard counts={counts} source="comments" />}</QueryView>;
}
