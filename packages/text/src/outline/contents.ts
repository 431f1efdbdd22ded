import { readHeading } from "./headings";
import { endsSentence, type Line } from "./lines";

const TITLE = /^(?:#+ )?(?:目 ?[录錄次]|(?:table of )?contents)$/i;
const MAX_ENTRY_CHARS = 250;
const LEADER_AND_PAGE = /(?:[.·…．_-] ?){3}\(?\d{1,4}\)?$|… ?\(?\d{1,4}\)?$/;
const PAGE = /[ /]\(?\d{1,4}\)?$/;

type Entry = { index: number; key: string; kind: string; hasPage: boolean };

const keyOf = (title: string): string => title.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();

/**
 * Without tables of contents. One is known by its dotted leaders, or as a run of headings with no prose between them,
 * most of which come again later or end in a page number.
 */
export function withoutContents(all: Line[]): Line[] {
  const lines = all.filter(
    ({ text }) => !TITLE.test(text) && !(text.length < MAX_ENTRY_CHARS && LEADER_AND_PAGE.test(text)),
  );
  const entries = lines.map(({ text }, index): Entry | null => {
    const heading = readHeading(text);
    if (!heading) return null;
    const short = readHeading(text.replace(PAGE, ""));
    const hasPage = short !== null && short.title !== heading.title;
    return {
      index,
      key: keyOf(hasPage ? short.title : heading.title),
      kind: heading.marks ? "#" : heading.kind,
      hasPage,
    };
  });
  const lastSeen = new Map(entries.flatMap((entry) => (entry ? [[entry.key, entry.index] as const] : [])));
  const dropped = new Uint8Array(lines.length);
  for (const run of runsOf(lines, entries)) {
    const listed = run.filter(({ key, hasPage }) => hasPage || lastSeen.get(key)! > run.at(-1)!.index);
    const hasSiblings = new Set(listed.map(({ kind }) => kind)).size < listed.length;
    const [first, last] = [run[0]!.index, listed.at(-1)?.index ?? 0];
    // Headings with lists under them, as in a lesson plan, are far sparser than a table's entries.
    const isDense = 2 * run.length > last - first + 1 || listed.every(({ hasPage }) => hasPage);
    if (hasSiblings && isDense && 2 * listed.length > run.length) dropped.fill(1, first, last + 1);
  }
  return lines.filter((_, index) => !dropped[index]);
}

/** A run ends at a sentence, at a Markdown heading, or where its first heading comes again. */
function runsOf(lines: Line[], entries: (Entry | null)[]): Entry[][] {
  const runs: Entry[][] = [[]];
  entries.forEach((entry, index) => {
    const { text } = lines[index]!;
    const ends = entry
      ? entry.kind === "#" || entry.key === runs.at(-1)![0]?.key
      : endsSentence(text) || text.length > MAX_ENTRY_CHARS;
    if (ends && runs.at(-1)!.length > 0) runs.push([]);
    if (entry && entry.kind !== "#") runs.at(-1)!.push(entry);
  });
  return runs.filter((run) => run.length > 1);
}
