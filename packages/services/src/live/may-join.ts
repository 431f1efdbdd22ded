import { Refusal } from "@teachline/domain/refusal";
import type { Actor } from "../access/actor";
import { findVisibleTeacher, findVisibleUnit } from "../access/visibility";
import type { Context } from "../context";

/** `room` is whatever a client sent. */
export async function mayJoin({ db }: Context, actor: Actor, room: unknown): Promise<boolean> {
  const match = typeof room === "string" ? /^(teacher|unit):([1-9]\d{0,8})$/.exec(room) : null;
  if (!match) return false;
  const find = match[1] === "teacher" ? findVisibleTeacher : findVisibleUnit;
  try {
    await find(db, actor, Number(match[2]));
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
