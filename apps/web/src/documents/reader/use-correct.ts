import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { type Inputs, useTRPC } from "@/api/trpc";
import { useRefreshDocuments } from "../use-document";

/** Stays pending until the page shows the new counts. */
export function useCorrect(): UseMutationResult<void, unknown, Inputs["document"]["entities"]["correct"]> {
  return useMutation(useTRPC().document.entities.correct.mutationOptions({ onSuccess: useRefreshDocuments() }));
}
