import { type Identity, identityKey } from "@teachline/domain/identity";
import { distance } from "fastest-levenshtein";

export type Candidate = { id: number; staffId: string; name: string; email: string | null; platformId: string | null };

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
  if (!a || !b) return 0;
  const share = 1 - distance(a, b) / Math.max(a.length, b.length);
  return share >= least ? share : 0;
}

/** Finds the people whose name or ids are most like an identity and its label. */
export function createSuggester<Person extends Candidate>(
  roster: Person[],
): (identity: Identity, label: string | null) => Person[] {
  const keyed = roster.map((person) => ({
    person,
    name: nameKey(person.name),
    ids: [person.staffId, person.platformId ?? "", person.email ?? ""].map(idKey),
  }));
  return ({ kind, value }, label) => {
    const names = [value.replace(/@.*/, ""), label ?? ""].map(nameKey);
    const id = kind === "name" ? "" : idKey(value);
    return keyed
      .map((known) => ({
        person: known.person,
        score:
          Math.max(...names.map((name) => likeness(name, known.name, LEAST_NAME_LIKENESS))) +
          Math.max(...known.ids.map((other) => likeness(id, other, LEAST_ID_LIKENESS))),
      }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score || a.person.id - b.person.id)
      .slice(0, MAX_SUGGESTED)
      .map(({ person }) => person);
  };
}
