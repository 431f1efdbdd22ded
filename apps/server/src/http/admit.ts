import type { IncomingMessage, ServerResponse } from "node:http";
import type { Backend } from "@teachline/api/trpc";
import { warn } from "../log";
import { isFromTrustedProxy, isSecure } from "./client";
import { isOwnHost, isOwnOrigin } from "./is-own-origin";
import { pathOf } from "./path-of";
import type { RouteName } from "./routes";
import { setSecurityHeaders } from "./security-headers";

let warnedOfProxy = false;

/** What every request passes through. False when it has been turned away. */
export async function admit(
  backend: Backend,
  route: RouteName,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<boolean> {
  setSecurityHeaders(response, isSecure(backend, request));
  if (!warnedOfProxy && request.headers["x-forwarded-for"] && !isFromTrustedProxy(backend, request)) {
    warnedOfProxy = true;
    warn("A proxy that TRUST_PROXY does not list forwarded a request. Its visitors all count as one address.");
  }
  const refuse = (status: number, text: string): boolean => {
    response.writeHead(status, { "content-type": "text/plain" }).end(`${text}\n`);
    return false;
  };
  if (!(await isOwnHost(request, backend))) return refuse(421, "Set PUBLIC_URL to open the demo under this name.");
  // Next would call this its own failure.
  if (route === "pages" && !isDecodable(pathOf(request.url))) return refuse(400, "This address is malformed.");
  // Other sites may link to a page or a file, and a sign-in provider sends people back. Nothing else is theirs to ask.
  const mayBeLinked = route !== "trpc" && (request.method === "GET" || request.method === "HEAD");
  return mayBeLinked || (await isOwnOrigin(request, backend)) || refuse(403, "This request came from another site.");
}

function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}
