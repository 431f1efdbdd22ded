import { useMutation } from "@tanstack/react-query";
import type { Role } from "@teachline/domain/roles";
import { useTRPC } from "@/api/trpc";
import { useErrorText } from "@/api/use-error-text";
import { homeOf } from "@/shell/pages";
import { useToast } from "@/ui/toast";
import { startAfresh } from "./start-afresh";

/** Signs in as the demo's holder of a role, and opens that role's own page. */
export function useDemoEntry(): { enter: (role: Role) => void; entering: boolean } {
  const toast = useToast();
  const errorText = useErrorText();
  const { mutate, isPending } = useMutation(
    useTRPC().demo.enter.mutationOptions({
      onSuccess: (_, { role }) => startAfresh(`/${homeOf({ roles: [role] })}`),
      onError: (error) => toast(errorText(error), "negative"),
    }),
  );
  return { enter: (role) => mutate({ role }), entering: isPending };
}
