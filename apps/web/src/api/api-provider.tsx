"use client";

import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import type { AppRouter } from "@teachline/api/router";
import { createTRPCClient, httpBatchLink, httpLink, isNonJsonSerializable, splitLink } from "@trpc/client";
import { createTRPCOptionsProxy } from "@trpc/tanstack-react-query";
import { type ReactNode, useState } from "react";
import { isRefused, isSignedOut } from "./errors";
import { TRPCProvider } from "./trpc";

const ENDPOINT = "/trpc";
const RETRIES = 2;

const trpcClient = createTRPCClient<AppRouter>({
  links: [
    splitLink({
      condition: ({ input, context }) => isNonJsonSerializable(input) || context.unbatched === true,
      true: httpLink({ url: ENDPOINT }),
      false: httpBatchLink({ url: ENDPOINT, maxURLLength: 4000 }),
    }),
  ],
});

function createQueryClient(): QueryClient {
  /** The shell follows the session, and leads to the sign-in page once it finds it gone. */
  function onError(error: unknown): void {
    if (isSignedOut(error)) void queryClient.invalidateQueries(trpc.session.current.queryFilter());
  }
  const queryClient = new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: {
      // The server may well be on this machine or network, whatever the browser thinks of the internet.
      queries: {
        networkMode: "always",
        refetchOnReconnect: true,
        retry: (failures, error) => failures < RETRIES && !isRefused(error),
      },
      mutations: { networkMode: "always" },
    },
  });
  const trpc = createTRPCOptionsProxy<AppRouter>({ client: trpcClient, queryClient });
  return queryClient;
}

export function ApiProvider({ children }: { children: ReactNode }): ReactNode {
  const [queryClient] = useState(createQueryClient);
  return (
    <QueryClientProvider client={queryClient}>
      <TRPCProvider trpcClient={trpcClient} queryClient={queryClient}>
        {children}
      </TRPCProvider>
    </QueryClientProvider>
  );
}
