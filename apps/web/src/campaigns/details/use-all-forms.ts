import { useQueryClient } from "@tanstack/react-query";
import { type Inputs, type Outputs, useTRPC } from "@/api/trpc";

export type ListedForm = Outputs["campaign"]["forms"]["rows"][number];

export const FORM_COLUMNS = ["teacher", "staffId", "unit", "course", "className"] as const;

/** A download's cells under `FORM_COLUMNS`. */
export function formCells({ name, staffId, unit, course, className }: ListedForm): (string | null)[] {
  return [name, staffId, unit, course, className];
}

/** Fetches every page at once. */
export function useAllForms(input: Inputs["campaign"]["forms"]): () => Promise<ListedForm[]> {
  const options = useTRPC().campaign.forms.queryOptions({ ...input, all: true }, { staleTime: 0, gcTime: 0 });
  const queryClient = useQueryClient();
  return async () => (await queryClient.fetchQuery(options)).rows;
}
