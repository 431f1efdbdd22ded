import { EnvHttpProxyAgent, setGlobalDispatcher } from "undici";

/** Node's `fetch` ignores HTTPS_PROXY, HTTP_PROXY and NO_PROXY. This makes it heed them, in the whole process. */
export function honourProxies(): void {
  setGlobalDispatcher(new EnvHttpProxyAgent());
}
