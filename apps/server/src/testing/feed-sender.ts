import { OPERATOR } from "@teachline/services/access/actor";
import { deriveFeedEvidence } from "@teachline/services/feed/derive-feed-evidence";
import { listKeys } from "@teachline/services/key/list-keys";
import { createKey } from "@teachline/services/key/manage-keys";
import { io } from "socket.io-client";
import { onTestFinished } from "vitest";
import { serveCollege } from "./serve-college";

export const basic = ({ key, secret }) => `Basic ${btoa(`${key}:${secret}`)}`;

/** A platform that holds a key. A header given as null is left out. */
export function feedSender(origin, credentials) {
  async function send(path, body, { method = "POST", ...more } = {}) {
    const all = {
      authorization: basic(credentials),
      "content-type": "application/json",
      "x-experience-api-version": "1.0.3",
      ...more,
    };
    const response = await fetch(`${origin}${path}`, {
      method,
      headers: Object.entries(all).filter(([, value]) => value !== null),
      body: typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, body: await response.json().catch(() => null) };
  }
  return {
    origin,
    send,
    post: (body, options) => send("/xapi/statements", body, options),
    /** Null when the server turns the socket away. */
    socket({ namespace = "/feed", ...options } = { auth: credentials }) {
      const socket = io(`${origin}${namespace}`, {
        transports: ["websocket"],
        forceNew: true,
        reconnection: false,
        ...options,
      });
      onTestFinished(() => void socket.close());
      return new Promise((resolve) =>
        socket.on("connect", () => resolve(socket)).on("connect_error", () => resolve(null)),
      );
    },
  };
}

/** A served college with one feed. */
export async function serveFeed(options) {
  const college = await serveCollege(options);
  const credentials = await createKey(college.context, OPERATOR, { name: "Platform" });
  return {
    ...college,
    ...feedSender(college.origin, credentials),
    credentials,
    /** Those that are not zero. */
    async counts() {
      const [{ counts }] = await listKeys(college.context, OPERATOR);
      return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
    },
    async actions() {
      const rows = await college.rows(
        "select staff_id, day, action from log_actions join people on id = teacher_id order by 1, 2, 3",
      );
      return rows.map((row) => Object.values(row).join(" "));
    },
    /** The largest standing count of log evidence. */
    async uses() {
      await deriveFeedEvidence(college.context);
      return (
        await college.rows(
          "select coalesce(max(value), 0) as uses from evidence where source = 'log' and voided_at is null",
        )
      )[0].uses;
    },
  };
}
