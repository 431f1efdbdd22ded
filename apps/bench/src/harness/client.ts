import { Agent, request } from "node:http";
import type { AppRouter } from "@teachline/api/router";
import type { Defer } from "@teachline/server/cleanup";
import type { inferRouterOutputs } from "@trpc/server";
import { io, type Socket } from "socket.io-client";

export type Outputs = inferRouterOutputs<AppRouter>;

const agent = new Agent({ keepAlive: true, maxSockets: 256, timeout: 30_000 });

// Plain `http`, because the load generator shares the server's processor and `fetch` costs several times as much.
export function send(url: string, cookie: string, body?: unknown): Promise<string> {
  return new Promise((resolve, reject) => {
    const method = body === undefined ? "GET" : "POST";
    request(url, { agent, method, headers: { cookie, "content-type": "application/json" } }, (response) => {
      let text = "";
      response.setEncoding("utf8").on("data", (part) => {
        text += part;
      });
      response.on("end", () => (response.statusCode === 200 ? resolve(text) : reject(new Error(`${url}: ${text}`))));
    })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}

export type Client = {
  query<Output>(path: string, input?: object): Promise<Output>;
  mutate(path: string, input: object): Promise<unknown>;
};

export function client(url: string, cookie: string): Client {
  return {
    query: async (path, input = {}) =>
      JSON.parse(await send(`${url}/trpc/${path}?input=${encodeURIComponent(JSON.stringify(input))}`, cookie)).result
        .data,
    mutate: (path, input) => send(`${url}/trpc/${path}`, cookie, input),
  };
}

export async function openSocket(defer: Defer, url: string, cookie: string): Promise<Socket> {
  const socket = io(url, { transports: ["websocket"], forceNew: true, extraHeaders: { cookie } });
  defer(() => socket.close());
  await new Promise<void>((resolve, reject) => socket.once("connect", resolve).once("connect_error", reject));
  return socket;
}

/** Everything that the cohort page asks for when it opens on a unit. */
export function openCohortPage(user: Client, unitId: number): Promise<unknown> {
  const paths = ["unit.list", "cohort.attributes", "cohort.overview", "cohort.teachers", "cohort.activity"];
  return Promise.all(paths.map((path) => user.query(path, { unitId })));
}

/** Everything that a teacher's page asks for. */
export function openTeacherPage(user: Client, teacherId: number): Promise<unknown> {
  return Promise.all(
    ["levels", "trajectory", "keywords", "evidence"].map((name) => user.query(`teacher.${name}`, { teacherId })),
  );
}
