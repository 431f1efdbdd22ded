import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import type { Section } from "@teachline/domain/documents";
import type { TextTask } from "@teachline/domain/text-models";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useLive } from "@/live/use-live";

export type DocumentHeading = Outputs["document"]["read"];
export type AnalysisState = Outputs["document"]["analysis"];

const REST_MS = 500;

/** All that can change. A document's headings cannot, and may be many. */
function useChanging() {
  const { read, list, analysis, entities } = useTRPC().document;
  return [read.pathFilter(), list.pathFilter(), analysis.pathFilter(), entities.pathFilter()];
}

/** Also follows its analyses and corrections live. */
export function useDocument(documentId: number | null): UseQueryResult<DocumentHeading, unknown> {
  useLive(documentId ? `document:${documentId}` : null, useChanging(), REST_MS);
  return useQuery(
    useTRPC().document.read.queryOptions({ documentId: documentId ?? 0 }, { enabled: documentId !== null }),
  );
}

export function useAnalysis(documentId: number, task: TextTask): UseQueryResult<AnalysisState, unknown> {
  return useQuery(useTRPC().document.analysis.queryOptions({ documentId, task }));
}

export function useSections(documentId: number): Section[] {
  return useQuery(useTRPC().document.sections.queryOptions({ documentId }, { staleTime: Infinity })).data ?? [];
}

/** For after a change, so that the page does not wait for the live notice. */
export function useRefreshDocuments(): () => Promise<void> {
  const queryClient = useQueryClient();
  const changing = useChanging();
  return async () => {
    await Promise.all(changing.map((filter) => queryClient.invalidateQueries(filter)));
  };
}
