import { DIMENSIONS } from "./frameworks";
import { KEYWORDS } from "./keywords";
import type { Localized } from "./locale";
import { nameKey } from "./name-key";

const TARGETS = [...KEYWORDS, ...DIMENSIONS];
const NAMES = new Map(TARGETS.map(({ id, name }) => [id, name]));
const IDS = new Map(TARGETS.flatMap(({ id, name }) => [id, ...Object.values(name)].map((text) => [nameKey(text), id])));

/** The id of the keyword or dimension that a person means by its id, or by its name in any language. */
export function findTarget(text: string): string | undefined {
  return IDS.get(nameKey(text));
}

/** The name of a keyword or dimension. An id that the catalogue lacks stands for itself. */
export function targetName(id: string): Localized {
  return NAMES.get(id) ?? { en: id, zh: id };
}
