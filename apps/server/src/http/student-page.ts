import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { STUDENT_PATH } from "@teachline/domain/student-protocol";
import sirv from "sirv";
import { STUDENT_PAGE_DIR, STUDENT_SOURCE_DIR } from "../runtime/paths";
import { STUDENT_POLICY } from "./security-headers";

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

const PAGE = new RegExp(`^${STUDENT_PATH}/?(\\?|$)`);
const ASSETS = `${STUDENT_PATH}/assets/`;

export function isStudentPage(url = ""): boolean {
  return PAGE.test(url) || url.startsWith(ASSETS);
}

/** Serves a built page. The names of its assets hold their content's hash, so a phone may keep them for good. */
function serveStudentPage(folder: string, { changing = false } = {}): Handler {
  const files = sirv(folder, {
    dev: changing,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      response.setHeader("cache-control", path.startsWith(ASSETS) ? "public, max-age=31536000, immutable" : "no-cache");
      response.setHeader("content-security-policy", STUDENT_POLICY);
    },
  });
  return async (request, response) => void files(request, response);
}

/** In development, each load of the page bundles it afresh. */
export async function openStudentPage(dev: boolean): Promise<Handler> {
  if (!dev) return serveStudentPage(STUDENT_PAGE_DIR);
  // By a computed name, so that the bundler stays out of the server's own bundle.
  const { bundleStudentPage } = await import(pathToFileURL(join(STUDENT_SOURCE_DIR, "bundle.ts")).href);
  const folder = join(STUDENT_SOURCE_DIR, "node_modules/.cache/page");
  const serve = serveStudentPage(folder, { changing: true });
  return async (request, response) => {
    if (PAGE.test(request.url ?? "")) await bundleStudentPage(folder);
    await serve(request, response);
  };
}
