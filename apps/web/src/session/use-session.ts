import { useQuery } from "@tanstack/react-query";
import { createContext, use } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";

type MaybeSession = Outputs["session"]["current"];
export type Session = MaybeSession & { person: NonNullable<MaybeSession["person"]> };

export const SessionContext = createContext<Session | null>(null);

/** Who is signed in, and the installation's calendar. For the pages inside the shell. */
export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("useSession is for the pages under (signed-in)");
  return session;
}

/** For the parts that a visitor sees too. */
export function useSessionQuery(): { data: MaybeSession | undefined; error: unknown; refetch: () => unknown } {
  return useQuery(useTRPC().session.current.queryOptions(undefined, { staleTime: 10_000 }));
}
