import type { Database } from "@teachline/db/connect";
import { only, select } from "@teachline/db/query";
import { type Identity, identityKey } from "@teachline/domain/identity";
import { sql } from "drizzle-orm";
import { distance } from "fastest-levenshtein";

type Candidate = [id: number, name: string, ...ids: string[]];

const MAX_SUGGESTED = 3;
/** One wrong character in a Chinese name of three passes, and one in a name of two does not. */
const LEAST_NAME_LIKENESS = 0.66;
/** Staff ids are handed out in sequence, so a near miss says little. */
const LEAST_ID_LIKENESS = 0.85;

/** Whatever the order of its words, its accents and its title. */
function nameKey(value: string): string {
  const plain = identityKey({ kind: "name", value }).normalize("NFD").replace(/\p{M}/gu, "");
  const words = plain.replace(/^(?:dr|prof|mrs?|ms)\b|(?:老师|教授)$/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.sort().join("");
}

const idKey = (value: string): string =>
  value
    .toLowerCase()
    .replace(/@.*|[^\p{L}\p{N}]/gu, "")
    .replace(/^0+/, "");

function likeness(a: string, b: string, least: number): number {
  const longest = Math.max(a.length, b.length);
  // The distance is at least the difference of the lengths.
  if (!a || !b || 1 - Math.abs(a.length - b.length) / longest < least) return 0;
  const share = 1 - distance(a, b) / longest;
  return share >= least ? share : 0;
}

/** Gives the ids of the people whose name or ids are most like an identity and its label. */
type Suggester = (identity: Identity, label: string | null) => number[];

export async function loadSuggester(db: Database): Promise<Suggester> {
  const { roster } = only(
    await select<{ roster: Candidate[] }>(
      db,
      sql`select coalesce(json_agg(json_build_array(id, name, staff_id, coalesce(platform_id, ''), coalesce(email, ''))), '[]') as roster
          from people`,
    ),
  );
  return createSuggester(roster);
}

export function createSuggester(roster: Candidate[]): Suggester {
  const keyed = roster.map(([id, name, ...ids]) => ({ id, name: nameKey(name), ids: ids.filter(Boolean).map(idKey) }));
  return ({ kind, value }, label) => {
    const [first, second] = [nameKey(value.replace(/@.*/, "")), nameKey(label ?? "")];
    const ownId = kind === "name" ? "" : idKey(value);
    const alike: { id: number; score: number }[] = [];
    for (const { id, name, ids } of keyed) {
      const byName = Math.max(likeness(first, name, LEAST_NAME_LIKENESS), likeness(second, name, LEAST_NAME_LIKENESS));
      const byId = ids.reduce((most, other) => Math.max(most, likeness(ownId, other, LEAST_ID_LIKENESS)), 0);
      if (byName + byId > 0) alike.push({ id, score: byName + byId });
    }
    return alike
      .sort((a, b) => b.score - a.score || a.id - b.id)
      .slice(0, MAX_SUGGESTED)
      .map(({ id }) => id);
  };
}
