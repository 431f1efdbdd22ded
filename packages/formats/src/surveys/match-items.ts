import { type Form, type Item, itemsOf } from "@teachline/domain/form/form";
import { nameKey } from "@teachline/domain/name-key";
import { findTarget } from "@teachline/domain/targets";
import { memoize } from "../values/memoize";
import type { SurveyColumn } from "./find-survey";
import { splitScale } from "./stated-scale";

/** `similar` wording is not quite the item's. A `name` is its id or its keyword. */
export type Match = { column: SurveyColumn; by: "text" | "similar" | "name" };

/** Dice's coefficient of letter pairs, and how far ahead of any other pairing it must be. */
const MIN_LIKENESS = 0.8;
const MIN_LEAD = 0.15;
/** Of a wording that is to be known by its start or its end alone. A Chinese character counts as three. */
const MIN_PART_BYTES = 12;
const NEGATION = /\b(?:not|no|never|cannot|rarely|hardly)\b|n['’]t\b|\b(?:un|dis)(?=[a-z]{4})|[不没无未难]/gi;

/** The keyword or dimension that a heading names. */
export function targetOf({ text, part, code }: SurveyColumn): string | undefined {
  return namesOf({ text, part, code }).map(findTarget).find(Boolean);
}

function namesOf({ text, part, code }: Pick<SurveyColumn, "text" | "part" | "code">): string[] {
  if (/_TEXT$/i.test(code ?? "")) return [];
  const subcode = /[[_]([^[\]_]+)\]?$/.exec(code ?? "")?.[1];
  return [text, part, code, subcode].flatMap((name) => (name ? splitScale(name).text : []));
}

/** Pairs items with columns, the surest pairs first. Where two columns fit an item equally well, neither gets it. */
export function matchItems(form: Pick<Form, "sections">, columns: SurveyColumn[]): Map<Item, Match> {
  const items = itemsOf(form);
  const matches = new Map<Item, Match>();
  const free = new Set(columns);
  const pairBy = (by: Match["by"], fits: (item: Item, column: SurveyColumn) => number, lead = 1): void => {
    const pairs = items
      .filter((item) => !matches.has(item))
      .flatMap((item) => [...free].map((column) => ({ item, column, fit: fits(item, column) })))
      .filter(({ fit }) => fit > MIN_LIKENESS - MIN_LEAD);
    for (const pair of pairs) {
      const rivals = pairs.filter(
        (other) => other !== pair && (other.item === pair.item || other.column === pair.column),
      );
      if (pair.fit < MIN_LIKENESS || rivals.some((rival) => pair.fit - rival.fit < lead)) continue;
      matches.set(pair.item, { column: pair.column, by });
      free.delete(pair.column);
    }
  };
  const keyOf = memoize(nameKey);
  const pairsOf = memoize(letterPairs);
  const names = new Map(columns.map((column) => [column, namesOf(column)]));
  const targets = new Map(columns.map((column) => [column, targetOf(column)]));
  const best = (item: Item, column: SurveyColumn, fit: (wording: string, name: string) => number | boolean): number =>
    Math.max(
      0,
      ...Object.values(item.text).flatMap((wording) => names.get(column)?.map((name) => +fit(wording, name)) ?? []),
    );

  pairBy("text", (item, column) =>
    best(item, column, (wording, name) => keyOf(name) !== "" && keyOf(wording) === keyOf(name)),
  );
  pairBy("name", (item, column) => +(names.get(column) ?? []).some((name) => keyOf(name) === keyOf(item.id)));
  pairBy("name", (item, column) => {
    const tags = item.type === "rating" ? (item.tags ?? []) : [];
    // A score headed by a keyword is the right way up, whichever way the item is worded.
    return +(tags.length === 1 && tags[0]?.keyword === targets.get(column) && !("reverse" in item && item.reverse));
  });
  pairBy("text", (item, column) => best(item, column, isPartOf));
  pairBy(
    "similar",
    (item, column) =>
      best(item, column, (wording, name) => {
        const likeness = dice(pairsOf(wording), pairsOf(name));
        // One "not" changes few letters and the whole meaning.
        return likeness > 0.5 && wording.match(NEGATION)?.length === name.match(NEGATION)?.length ? likeness : 0;
      }),
    MIN_LEAD,
  );
  return matches;
}

/** The heading is the wording cut short, or a matrix's question and then the wording, which has a dash of its own. */
function isPartOf(wording: string, heading: string): boolean {
  const isLong = (text: string): boolean => Buffer.byteLength(text) >= MIN_PART_BYTES;
  const start = /^(.+?)(?:\.{2,3}|…) ?$/.exec(heading)?.[1];
  if (start) return isLong(start) && nameKey(wording).startsWith(nameKey(start));
  return (
    wording.includes("-") &&
    [...heading.matchAll(/-/g)].some(({ index }) => nameKey(heading.slice(index)) === nameKey(wording))
  );
}

function letterPairs(text: string): Set<string> {
  const key = nameKey(text);
  return new Set(Array.from({ length: key.length - 1 }, (_, at) => key.slice(at, at + 2)));
}

/** 2 |A ∩ B| / (|A| + |B|) */
function dice(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const pair of a) if (b.has(pair)) shared++;
  return shared && (2 * shared) / (a.size + b.size);
}
