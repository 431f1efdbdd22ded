import { io } from "socket.io-client";
import { onTestFinished } from "vitest";
import { formWith } from "./form-with";

/** Someone who talks to a server as its pages do, keeping their cookie. */
export function visitor(url, cookie = "") {
  async function send(path, init) {
    const response = await fetch(`${url}/trpc/${path}`, { ...init, headers: { cookie, ...init?.headers } });
    cookie =
      response.headers
        .getSetCookie()
        .find((one) => one.includes("session_token="))
        ?.split(";")[0] ?? cookie;
    const { result, error } = await response.json();
    if (error) throw Object.assign(new Error(error.message), error.data);
    return result.data;
  }
  return {
    cookie: () => cookie,
    query: (path, input) =>
      send(input === undefined ? path : `${path}?input=${encodeURIComponent(JSON.stringify(input))}`),
    mutation: (path, input) =>
      send(
        path,
        input instanceof FormData
          ? { method: "POST", body: input }
          : { method: "POST", body: JSON.stringify(input), headers: { "content-type": "application/json" } },
      ),
    /** Null when the server turns the socket away. */
    async socket(headers = {}) {
      const socket = io(url, {
        transports: ["websocket"],
        forceNew: true,
        reconnection: false,
        extraHeaders: { cookie, ...headers },
      });
      onTestFinished(() => void socket.close());
      const notices = [];
      socket.on("changed", (room) => notices.push(room));
      const connected = await new Promise((resolve) =>
        socket.on("connect", () => resolve(true)).on("connect_error", () => resolve(false)),
      );
      return connected ? { socket, notices, join: (room) => socket.emitWithAck("join", room) } : null;
    },
  };
}

export function upload(kind, csv, fields) {
  return formWith(new File([csv], `${kind}.csv`), { kind, ...fields });
}
