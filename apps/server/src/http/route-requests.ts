import type { RequestListener } from "node:http";
import type { Backend } from "@teachline/api/trpc";
import { despiteFullDisk } from "@teachline/db/disk-guard";
import { storageRefusal } from "@teachline/domain/storage-refusal";
import sirv from "sirv";
import { debug, logFailureIn } from "../log";
import { PUBLIC_DIR } from "../runtime/paths";
import { admit } from "./admit";
import { isEssential } from "./is-essential";
import type { Pages } from "./open-pages";
import { pathOf } from "./path-of";
import { findRoute, type Monitoring } from "./routes";

/** Everything that can be answered ahead of Next is, as Next costs several times more for each request. */
export function routeRequests(backend: Backend, handlePage: Pages["handle"], monitoring: Monitoring): RequestListener {
  const publicFiles = sirv(PUBLIC_DIR, { etag: true, maxAge: 3600, extensions: [] });
  const site = { ...monitoring, backend };

  return (request, response) => {
    const startedMs = performance.now();
    const path = pathOf(request.url);
    const route = findRoute(path);
    const { name } = route;
    response.on("finish", () => {
      // The moment at which a student answered could tell whose answer it is.
      if (name === "students") return;
      const ms = performance.now() - startedMs;
      site.metrics?.onRequest(name, response.statusCode, ms / 1000);
      debug("request", { route: name, status: response.statusCode, ms: Math.round(ms) });
    });
    async function answer(): Promise<void> {
      if (!(await admit(backend, name, request, response))) return;
      if (route.answer) return route.answer(site, path.slice(route.path.length), request, response);
      // It gives back what the page does, whose failure would otherwise end the process.
      return publicFiles(request, response, () => handlePage(request, response));
    }
    (isEssential(request.method, path) ? despiteFullDisk(answer) : answer()).catch((error) => {
      logFailureIn(name, error);
      if (response.headersSent) return void response.end();
      const text = storageRefusal(error)?.text;
      response
        .writeHead(text ? 503 : 500, { "content-type": "text/plain; charset=utf-8" })
        .end(text && `${text.en} ${text.zh}\n`);
    });
  };
}
