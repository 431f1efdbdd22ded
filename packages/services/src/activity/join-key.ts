import { Refusal } from "@teachline/domain/refusal";
import { STUDENT_PATH, spellKey, studentLink } from "@teachline/domain/student-protocol";
import { type SQL, sql } from "drizzle-orm";
import type { Context } from "../context";
import { type Addresses, isLoopback, publicOrigin } from "../installation/public-origin";
import { isMember } from "../people/membership";

/** A condition on a row of `courses`. A key stops working when its teacher leaves, as nobody could read the answers. */
export const isTaught: SQL = isMember(sql`courses.teacher_id`);

export function unknownKey(): Refusal {
  return new Refusal("not-found", {
    en: "No course has this code. Check it, or ask your teacher for the current one.",
    zh: "找不到此课程码对应的课程。请核对，或向老师索取最新的课程码。",
  });
}

/** `loopback`: the link opens only on the server's own machine. */
export type Joining = { code: string; link: string; address: string; loopback: boolean };

export async function describeJoining(context: Context, addresses: Addresses, key: string): Promise<Joining> {
  const origin = await publicOrigin(context, addresses);
  return {
    code: spellKey(key),
    link: studentLink(origin, key),
    address: origin + STUDENT_PATH,
    loopback: isLoopback(origin),
  };
}
