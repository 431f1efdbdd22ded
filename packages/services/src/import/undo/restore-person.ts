import { isDeepStrictEqual } from "node:util";
import type { Snapshot } from "../roster/journal";

const WHOLE_FIELDS = ["name", "email", "platformId", "stays"] as const;

function revertSet<Item>(present: Item[], before: Item[], after: Item[]): Item[] {
  const has = (items: Item[], item: Item): boolean => items.some((other) => isDeepStrictEqual(other, item));
  return [
    ...present.filter((item) => has(before, item) || !has(after, item)),
    ...before.filter((item) => !has(after, item) && !has(present, item)),
  ];
}

/** Takes a change back, field by field. What has been changed again since stays, and makes the result `partial`. */
export function revert(present: Snapshot, before: Snapshot, after: Snapshot): { restored: Snapshot; partial: boolean } {
  let partial = false;
  function pick<Value>(now: Value, was: Value, became: Value): Value {
    if (isDeepStrictEqual(now, became)) return was;
    partial ||= !isDeepStrictEqual(was, became) && !isDeepStrictEqual(was, now);
    return now;
  }
  const restored: Snapshot = {
    ...present,
    ...Object.fromEntries(WHOLE_FIELDS.map((field) => [field, pick(present[field], before[field], after[field])])),
    attributes: pick(present.attributes, before.attributes, after.attributes),
    grants: revertSet(present.grants, before.grants, after.grants),
    moderates: revertSet(present.moderates, before.moderates, after.moderates),
  };
  // Headships and moderation ended with a move. They do not come back to someone who has moved on since.
  if (!isDeepStrictEqual(restored.stays, before.stays) && !isDeepStrictEqual(before.stays, after.stays)) {
    restored.grants = restored.grants.filter(
      (grant) => grant.role !== "head" || present.grants.some((held) => isDeepStrictEqual(held, grant)),
    );
    restored.moderates = present.moderates;
  }
  return { restored, partial };
}
