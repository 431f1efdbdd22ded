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
    if (!heading || heading.marks) return null;
    const short = readHeading(text.replace(PAGE, ""));
    const hasPage = short !== null && short.title !== heading.title;
    return { index, key: keyOf(hasPage ? short.title : heading.title), kind: heading.kind, hasPage };
  });
  const lastSeen = new Map(entries.flatMap((entry) => (entry ? [[entry.key, entry.index] as const] : [])));
  const dropped = new Uint8Array(lines.length);
  for (const run of runsOf(lines, entries)) {
    const [first, end] = [run[0]?.index ?? 0, run.at(-1)?.index ?? 0];
    const listed = run.filter(({ key, hasPage }) => hasPage || (lastSeen.get(key) ?? 0) > end);
    const hasSiblings = new Set(listed.map(({ kind }) => kind)).size < listed.length;
    const last = listed.at(-1)?.index ?? 0;
    // Headings with lists under them, as in a lesson plan, are far sparser than a table's entries.
    const isDense = 2 * run.length > last - first + 1 || listed.every(({ hasPage }) => hasPage);
    if (hasSiblings && isDense && 2 * listed.length > run.length) dropped.fill(1, first, last + 1);
  }
  return lines.filter((_, index) => !dropped[index]);
}

/** A run ends at a sentence, at a Markdown heading, or where its first heading comes again. */
function runsOf(lines: Line[], entries: (Entry | null)[]): Entry[][] {
  const runs: Entry[][] = [];
  let run: Entry[] = [];
  for (const [index, { text }] of lines.entries()) {
    const entry = entries[index];
    const ends = entry
      ? entry.key === run[0]?.key
      : endsSentence(text) || text.length > MAX_ENTRY_CHARS || text.startsWith("#");
    if (ends && run.length > 0) run = [];
    if (entry && run.push(entry) === 2) runs.push(run);
  }
  return runs;
}
