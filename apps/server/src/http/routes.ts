import type { IncomingMessage, ServerResponse } from "node:http";
import type { Backend } from "@teachline/api/trpc";
import { SUBMISSION_FILE_PREFIX } from "@teachline/domain/assessment";
import { CALIPER_PATH, XAPI_PATH } from "@teachline/domain/feed";
import { MY_DATA_PATH } from "@teachline/domain/my-data";
import { SSO_PREFIX } from "@teachline/domain/sso";
import { STUDENT_PATH } from "@teachline/domain/student-protocol";
import { handleCaliper } from "../feeds/handle-caliper";
import { handleXapi } from "../feeds/handle-xapi";
import type { Metrics, Watched } from "../monitoring/metrics";
import { handleMetrics } from "./handle-metrics";
import { handleMyData } from "./handle-my-data";
import { handleSso } from "./handle-sso";
import { handleStudentApi, STUDENT_API_PREFIX } from "./handle-student-api";
import { handleSubmissionFile } from "./handle-submission-file";
import { handleTrpc } from "./handle-trpc";
import { answerHealth, checkReadiness, HEALTH_PATHS } from "./health";

export type Monitoring = Pick<Watched, "countSockets"> & { metrics?: Metrics; stopping?: AbortSignal };
type Site = Monitoring & { backend: Backend };

/** What logs and metrics call a path, which itself may hold anything. */
export type RouteName = "trpc" | "students" | "xapi" | "caliper" | "files" | "sso" | "assets" | "monitoring" | "pages";

type Route = {
  /** One that ends in a slash stands for every path that starts with it, and `rest` is what follows. */
  path: string;
  name: RouteName;
  /** Without it, a public file or a page answers. */
  answer?(site: Site, rest: string, ...http: [IncomingMessage, ServerResponse]): Promise<void>;
};

/** The first that fits counts. The role test fails if it has no address of one of them. */
export const ROUTES: Route[] = [
  { path: "/trpc/", name: "trpc", answer: ({ backend }, ...call) => handleTrpc(backend, ...call) },
  {
    path: STUDENT_API_PREFIX,
    name: "students",
    answer: ({ backend }, ...call) => handleStudentApi(backend.services, ...call),
  },
  { path: `${STUDENT_PATH}/`, name: "students" },
  { path: STUDENT_PATH, name: "students" },
  {
    path: `${XAPI_PATH}/`,
    name: "xapi",
    answer: ({ backend }, rest, ...http) => handleXapi(backend.services, `/${rest}`, ...http),
  },
  {
    path: CALIPER_PATH,
    name: "caliper",
    answer: ({ backend }, _, ...http) => handleCaliper(backend.services, ...http),
  },
  {
    path: SUBMISSION_FILE_PREFIX,
    name: "files",
    answer: ({ backend }, ...call) => handleSubmissionFile(backend, ...call),
  },
  { path: MY_DATA_PATH, name: "files", answer: ({ backend }, _, ...http) => handleMyData(backend, ...http) },
  { path: SSO_PREFIX, name: "sso", answer: ({ backend }, ...call) => handleSso(backend, ...call) },
  { path: "/_next/", name: "assets" },
  ...HEALTH_PATHS.map(
    (path): Route => ({
      path,
      name: "monitoring",
      answer: ({ backend, stopping }, _rest, _request, response) =>
        answerHealth(path, response, () => checkReadiness(backend, stopping)),
    }),
  ),
  {
    path: "/metrics",
    name: "monitoring",
    answer: ({ backend, metrics, countSockets }, _, ...http) =>
      handleMetrics(metrics, { ...backend, countSockets }, ...http),
  },
];

const PAGES: Route = { path: "/", name: "pages" };

export function findRoute(path: string): Route {
  return (
    ROUTES.find((route) => (route.path.endsWith("/") ? path.startsWith(route.path) : path === route.path)) ?? PAGES
  );
}
