import { hash } from "node:crypto";
import type { Identity } from "@teachline/domain/identity";
import type { WrittenTime } from "../values/parse-time";
import { badRequest } from "./feed-refusal";

export type Doer = {
  /** The first is the one that the platform always sends. */
  identities: [Identity, ...Identity[]];
  name?: string;
  /** The other identities come with only some of its events. */
  varies?: boolean;
  /** A number that may be a staff id or may be the platform's count of its users. It stands only if the name agrees. */
  doubtfulStaffId?: string;
};

/** Who does such a thing: only a teacher, or a student as well. */
export type Act = { action: string; teachersOnly: boolean };

/** All that is kept in memory of a statement or an event, whatever its format. */
export type FeedEvent = {
  /** A UUID in lower case: its sender's, or one made from its content. */
  id: string;
  /** The same as `id` unless the sender chose that, and could use it again for something else. */
  fingerprint: string;
  time: WrittenTime | "on-arrival" | "unreadable";
  /** `student` when the event itself says so, and null for a group or a program. */
  doer: Doer | "student" | null;
  /** Null for what shows no teaching, such as a view or an answer. */
  act: Act | null;
  /** The id of the event that this one takes back. */
  voids?: string;
};

/** A well-formed UUID that depends only on the text. Stored, so the recipe must never change. */
export function uuidOf(text: string): string {
  const hex = hash("sha256", text);
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}

export const hasOwnId = (event: FeedEvent): boolean => event.id !== event.fingerprint;

export function refuseRepeatedIds(ids: (string | undefined)[]): void {
  const places = new Map<string, number>();
  for (const [index, id] of ids.entries()) {
    if (id === undefined) continue;
    const earlier = places.get(id);
    if (earlier) {
      throw badRequest(
        `Items ${earlier} and ${index + 1} of the batch have the same id.`,
        `本批第 ${earlier} 条和第 ${index + 1} 条的 id 相同。`,
      );
    }
    places.set(id, index + 1);
  }
}
