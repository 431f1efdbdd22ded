import { useMutation } from "@tanstack/react-query";
import { ROLES } from "@teachline/domain/roles";
import { studentLink } from "@teachline/domain/student-protocol";
import { useTRPC } from "@/api/trpc";
import { useErrorText } from "@/api/use-error-text";
import { homeOf } from "@/shell/pages";
import { useToast } from "@/ui/toast";
import { startAfresh } from "./start-afresh";

export const DEMO_ROLES = [...ROLES, "student"] as const;
type DemoRole = (typeof DEMO_ROLES)[number];

/** Signs in as the demo's holder of a role, and opens that role's own page. A student has a code, and no account. */
export function useDemoEntry(): { enter: (role: DemoRole) => void; entering: boolean } {
  const trpc = useTRPC();
  const toast = useToast();
  const errorText = useErrorText();
  const onError = (error: unknown): void => toast(errorText(error), "negative");
  const signIn = useMutation(
    trpc.demo.enter.mutationOptions({
      onSuccess: (_, { role }) => startAfresh(`/${homeOf({ roles: [role] })}`),
      onError,
    }),
  );
  const takeCode = useMutation(
    trpc.demo.studentCode.mutationOptions({
      onSuccess: (code) => location.assign(studentLink(location.origin, code)),
      onError,
    }),
  );
  return {
    enter: (role) => (role === "student" ? takeCode.mutate() : signIn.mutate({ role })),
    entering: signIn.isPending || takeCode.isPending,
  };
}
