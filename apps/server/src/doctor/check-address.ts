import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { TLSSocket } from "node:tls";
import { MS_PER_DAY } from "@teachline/domain/calendar";
import { isLoopback } from "@teachline/services/installation/public-origin";
import type { Config } from "../runtime/config";
import { type Finding, failure, ok, warning } from "./finding";

const TIMEOUT_MS = 8000;
const RENEW_DAYS = 14;
const NETWORK = /^(ECONN|ENOTFOUND|EAI_|ETIMEDOUT|E(HOST|NET)UNREACH|ABORT_ERR)/;

export async function checkAddress(origin: string | null | undefined, config: Config): Promise<Finding[]> {
  if (!origin) {
    return [
      warning(
        "None is set, so links work only on this machine.",
        "Set PUBLIC_URL to the https address that people type.",
      ),
    ];
  }
  const found = [await visit(origin)];
  if (origin.startsWith("http:") && !isLoopback(origin)) {
    found.push(
      warning(`${origin} carries passwords unencrypted.`, "Put a TLS proxy in front, and use its https address."),
    );
  }
  if (origin.startsWith("https:") && !config.edge.trustsProxy) {
    found.push(
      warning(
        "No proxy is trusted, so everyone seems to come from one address.",
        "Set TRUST_PROXY to the proxy's address.",
      ),
    );
  }
  return found;
}

async function visit(origin: string): Promise<Finding> {
  const request = (origin.startsWith("https:") ? https : http).get(`${origin}/healthz`, {
    agent: false,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  try {
    const [{ statusCode, socket }] = (await once(request, "response")) as [IncomingMessage];
    const until =
      socket instanceof TLSSocket ? Date.parse(socket.getPeerCertificate().valid_to) : Number.POSITIVE_INFINITY;
    const days = Math.floor((until - Date.now()) / MS_PER_DAY);
    if (days < RENEW_DAYS) return warning(`The certificate of ${origin} ends in ${days} days.`, "Renew it.");
    if (statusCode === 200) return ok(`${origin} answers.`);
    return warning(
      `${origin}/healthz answers ${statusCode}.`,
      "Start the server, and check where the proxy sends requests.",
    );
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    return NETWORK.test(code) || origin.startsWith("http:")
      ? warning(
          `${origin} does not answer this machine (${code}).`,
          "Start the server and the proxy, and check the address.",
        )
      : failure(
          `No safe connection can be made to ${origin} (${code}).`,
          "Give the proxy a valid certificate with its whole chain. For a private authority, set NODE_EXTRA_CA_CERTS.",
        );
  } finally {
    request.on("error", () => {}).destroy();
  }
}
