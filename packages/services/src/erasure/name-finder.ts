import { escapeRegExp } from "@teachline/domain/escape-reg-exp";
import { type Identity, identityKey } from "@teachline/domain/identity";
import { mergeSpans, type Span } from "@teachline/domain/mask-text";
import { ROLES } from "@teachline/domain/roles";
import { locateWords } from "@teachline/text/locate-words";
import { foldText } from "../moderation/fold-text";

/** One for each UTF-16 unit, so that offsets into the text stay valid. It is not the moderators' mask, which is parsed. */
export const BLANK = "▒";

export type Finder = {
  /** `doubtful` is set if the text also has something that may mean the person, or someone or something else. */
  find(text: string): { sure: Span[]; doubtful: boolean };
  /** Whether a word, or a word's stem, is part of what they are called. */
  isPart(word: string): boolean;
};

const HAN = /\p{sc=Han}/u;
const WORD = String.raw`(?:(?!\p{sc=Han})[\p{L}\p{N}])`;
const ID_LABEL = String.raw`(?:工号|教师编号|(?:staff|employee)[ _]?(?:id|number|no\.?))[\s:#是为]{0,3}`;
const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
/** Below these lengths an id or a one-word name is too often just a number, a room or a word. */
const MIN_LENGTH = { mixed: 4, plain: 6 };
const MIN_STEM_LENGTH = 4;

const fold = (text: string): string => foldText(text).text.trim();
const partsOf = (name: string): string[] => fold(name).match(/\p{sc=Han}|[^\p{sc=Han}\s,._·'-]+/gu) ?? [];

/** Chinese has no spaces, so only other scripts need an edge. */
function alone(pattern: string, parts: string[]): string {
  const [first = "", last = ""] = [parts[0], parts.at(-1)];
  return `${HAN.test(first) ? "" : `(?<!${WORD})`}${pattern}${HAN.test(last) ? "" : `(?!${WORD})`}`;
}

function spelled(parts: string[], { comma = false } = {}): string {
  const gaps = parts.map((part, place) => {
    const before = parts[place - 1];
    if (before === undefined) return "";
    if (HAN.test(before) || HAN.test(part)) return "[ ·]{0,2}";
    return String.raw`[\s._·'${comma ? "," : ""}\-]{1,3}`;
  });
  return alone(parts.map((part, place) => gaps[place] + escapeRegExp(part)).join(""), parts);
}

function asWritten({ kind, value }: Identity): string {
  return kind === "name" ? spelled(partsOf(value)) : alone(escapeRegExp(fold(value)), []);
}

/** As written, and with the last word first or the first word last. */
function namePatterns(name: string): string[] {
  const parts = partsOf(name);
  if (HAN.test(name) || parts.length < 2) return [spelled(parts)];
  const turned = [1, -1].map((cut) => [...parts.slice(cut), ...parts.slice(0, cut)]);
  return [spelled(parts, { comma: name.includes(",") }), ...turned.map((order) => spelled(order, { comma: true }))];
}

function isDistinctive(value: string): boolean {
  const text = fold(value);
  if ((ROLES as readonly string[]).includes(text)) return false;
  return text.length >= MIN_LENGTH[/\d/.test(text) && /\p{L}/u.test(text) ? "mixed" : "plain"];
}

function patternsOf(identity: Identity, names: string[]): { sure?: string[]; doubtful?: string[] } {
  const { kind, value } = identity;
  if (kind === "name") {
    return partsOf(value).length > 1 || isDistinctive(value)
      ? { sure: namePatterns(value) }
      : { doubtful: namePatterns(value) };
  }
  const written = asWritten(identity);
  if (kind === "email") return { sure: [String.raw`(?<!${WORD}\.)${written}`] };
  if (isDistinctive(value)) return { sure: [/\D/.test(value) ? written : String.raw`(?<!\d\.)${written}(?!\.\d)`] };
  // Nobody writes a colleague's short number on the platform into a sentence.
  if (kind === "platform-id") return {};
  const afterName = names.flatMap(namePatterns).map((name) => String.raw`${name}\s?\(`);
  return {
    sure: [`(?<=${[ID_LABEL, ...afterName].join("|")})${written}`, String.raw`^${written}(?=\.[a-z]{2,4}$)`],
    doubtful: [String.raw`(?<!\d[.,:/\-])${written}(?![.,:/\-]\d)`],
  };
}

/** Two characters may also be the end of one Chinese word and the start of the next, as 张伟 is in 主张伟大. */
function straddlesWords(text: string, { start, end }: Span): boolean {
  if (!/^\p{sc=Han}{2}$/u.test(text.slice(start, end))) return false;
  const words = locateWords(text);
  return [start, end].every((edge) => words.some((word) => word.start < edge && edge < word.end));
}

export const isSame = (one: Identity, other: Identity): boolean => identityKey(one) === identityKey(other);

/** Finds what a person is called in text, but not where it is, or is part of, what one of `others` is called. */
export function createFinder(own: Identity[], others: Identity[]): Finder {
  const usable = own.filter(({ value }) => /[\p{L}\p{N}]/u.test(value));
  const names = usable.flatMap(({ kind, value }) => (kind === "name" ? value : []));
  const rules = usable.flatMap((identity) => {
    const { sure = [], doubtful = [] } = patternsOf(identity, names);
    const isShared = others.some((other) => other.kind === identity.kind && isSame(other, identity));
    const rule = (isSure: boolean) => (pattern: string) => ({ isSure, pattern: new RegExp(pattern, "gu") });
    return [...sure.map(rule(!isShared)), ...doubtful.map(rule(false))];
  });
  const guards = others
    .filter(({ value }) => rules.some(({ pattern }) => fold(value).search(pattern) >= 0))
    .map((other) => new RegExp(asWritten(other), "gu"));
  const spansOf = (text: string, pattern: RegExp): Span[] =>
    [...text.matchAll(pattern)].map(({ 0: found, index }) => ({ start: index, end: index + found.length }));
  const called = usable.map(({ kind, value }) => fold(kind === "email" ? value.replace(/@.*/, "") : value));

  return {
    find(text) {
      if (UUID.test(text)) return { sure: [], doubtful: false };
      const folded = foldText(text);
      const guarded = guards.flatMap((guard) => spansOf(folded.text, guard));
      const [sure, doubtful]: [Span[], Span[]] = [[], []];
      for (const { isSure, pattern } of rules) {
        for (const { start, end } of spansOf(folded.text, pattern)) {
          const around = guarded.filter((guard) => guard.start <= start && end <= guard.end);
          if (around.some((guard) => guard.end - guard.start > end - start)) continue;
          const span = folded.original(start, end);
          (isSure && around.length === 0 && !straddlesWords(text, span) ? sure : doubtful).push(span);
        }
      }
      const isCovered = ({ start, end }: Span): boolean => sure.some((one) => one.start <= start && end <= one.end);
      return { sure: mergeSpans(sure), doubtful: !doubtful.every(isCovered) };
    },
    isPart(given) {
      const word = fold(given).replace(/-$/, "");
      if (word.length < 2) return false;
      if (HAN.test(word)) return called.some((one) => one.replaceAll(" ", "").includes(word));
      return [...called, ...called.flatMap(partsOf)].some((part) =>
        word.length >= MIN_STEM_LENGTH ? part.startsWith(word) : part === word,
      );
    },
  };
}

export function blank(text: string, spans: Span[]): string {
  return spans.reduce(
    (done, { start, end }) => done.slice(0, start) + BLANK.repeat(end - start) + done.slice(end),
    text,
  );
}
