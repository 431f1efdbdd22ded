import type { AppRouter } from "@teachline/api/router";
import { createTRPCClient, httpLink, type TRPCClient } from "@trpc/client";
import { PASSWORD, type Person } from "../college";

export type Client = TRPCClient<AppRouter>;

/** A client with a session of its own, like another person's browser. */
export function connect(productUrl: string): Client {
  let cookie = "";
  const link = httpLink<AppRouter>({
    url: `${productUrl}/trpc`,
    headers: () => ({ cookie }),
    async fetch(url, options) {
      const response = await fetch(url, options as RequestInit);
      const given = response.headers.getSetCookie().map((header) => header.split(";")[0]);
      if (given.length > 0) cookie = given.join("; ");
      return response;
    },
  });
  return createTRPCClient<AppRouter>({ links: [link] });
}

export async function connectAs(productUrl: string, { staffId }: Person): Promise<Client> {
  const client = connect(productUrl);
  await client.session.signIn.mutate({ identifier: staffId, password: PASSWORD });
  return client;
}
