import { useQueryClient } from "@tanstack/react-query";
import { useToast } from "@/ui/toast";

/**
 * A mutation's `onSuccess`. Everything is read again, since a person, a unit or a setting
 * shows on most pages, and even in the top bar.
 */
export function useSaved(message: string, onDone?: () => void): { onSuccess: () => Promise<void> } {
  const queryClient = useQueryClient();
  const toast = useToast();
  return {
    async onSuccess() {
      await queryClient.invalidateQueries();
      onDone?.();
      toast(message);
    },
  };
}
