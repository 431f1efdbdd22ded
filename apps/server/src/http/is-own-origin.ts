import type { IncomingMessage } from "node:http";
import type { Backend } from "@teachline/api/trpc";
import { readSettings } from "@teachline/services/installation/read-settings";

/** False for a request that another site's page made with the visitor's cookies. Programs send no origin, and pass. */
export async function isOwnOrigin({ headers }: IncomingMessage, { addresses, services }: Backend): Promise<boolean> {
  const { origin } = headers;
  if (!origin || headers["sec-fetch-site"] === "same-origin") return true;
  if (URL.canParse(origin) && new URL(origin).host === headers.host) return true;
  return origin === (addresses.publicUrl ?? (await readSettings(services)).publicUrl);
}
