/** Stands for each character of markup, so that offsets into the text stay true. */
export const HIDDEN = "\0";
/** Stands for markup that ends a sentence without ending the line: `<br>`, a block's tag, a table's bar. */
export const BREAK = "\u2029";

const BLOCK_TAGS =
  "br|p|div|li|[uo]l|t[dhr]|table|thead|tbody|hr|h[1-6]|section|blockquote|center|details|summary|figure|figcaption|iframe|html|head|body";
const INLINE_TAGS =
  "a|[biuqs]|em|strong|span|font|img|su[bp]|code|pre|mark|small|big|del|ins|ruby|r[tp]|kbd|meta|link|video|audio|source|embed";

/** Attributes need an equals sign, so that "a<b and c>d" stays text. */
const tag = (names: string): RegExp => new RegExp(`</?(?:${names})(?:\\s+[\\w:@-]+\\s*=[^<>]*|\\s*/?)>`, "gi");
const [BLOCK_TAG, INLINE_TAG] = [tag(BLOCK_TAGS), tag(INLINE_TAGS)];

const TARGET = String.raw`\]\((?:[^()\n]|\([^()\n]*\))*\)`;
const IMAGE = new RegExp(String.raw`!\[[^[\]\n]*${TARGET}`, "g");
const LINK = new RegExp(String.raw`\[([^[\]\n]*)${TARGET}`, "g");
const LINK_LINE = new RegExp(String.raw`^[ \t]*(?:(?:[-*+]|\d+\.) +)?\[[^[\]\n]*${TARGET}[ \0\u2029]*$`);
const DIRECTIVE_LINE = /^[ \t]*(?::::|[-=*]{3,}$|\[[^[\]]+\]: \S+$)/;
const FRONT_MATTER = /^---\n\w+:[\s\S]{0,2000}?\n---\n/;
const MARKS = /\*\*+|_{3,}|\\(?=[*_#[\]])|~~|`|\{\{[^{}\n]*\}\}|https?:\/\/[!-~]+/g;
const ENTITIES: Record<string, string> = { nbsp: " ", emsp: " ", amp: "&", lt: "<", gt: ">", quot: '"' };

const hide = (text: string): string => text.replace(/[^\n]+/g, (run) => HIDDEN.repeat(run.length));

/** The text at the same length, with its Markdown and HTML hidden. The marks of headings and lists are left. */
export function hideMarkup(text: string): string {
  return hideBlocks(text.replace(FRONT_MATTER, hide))
    .replace(BLOCK_TAG, (found) => BREAK + hide(found.slice(1)))
    .replace(INLINE_TAG, hide)
    .replace(/[^\n]+/g, hideInLine);
}

function hideInLine(line: string): string {
  if (LINK_LINE.test(line) || DIRECTIVE_LINE.test(line)) return hide(line);
  return (line.trimStart().startsWith("|") ? line.replaceAll("|", BREAK) : line)
    .replace(IMAGE, hide)
    .replace(LINK, (link, label: string) => (HIDDEN + label).padEnd(link.length, HIDDEN))
    .replace(MARKS, hide)
    .replace(/(?<![A-Za-z\d])\*([^\s*][^*]*)\*/g, `${HIDDEN}$1${HIDDEN}`)
    .replace(/&([a-z]{2,4});/g, (entity, name: string) => ENTITIES[name]?.padEnd(entity.length, HIDDEN) ?? entity);
}

/** Comments, styles, scripts and fenced code. One that is never closed is text. */
function hideBlocks(text: string): string {
  const openings = /<!--|<(style|script)\b|^ {0,8}```/gim;
  const neverClosed = new Set<string>();
  let [result, done] = ["", 0];
  for (let open = openings.exec(text); open; open = openings.exec(text)) {
    const closing = open[1] ? `</${open[1].toLowerCase()}>` : open[0] === "<!--" ? "-->" : "```";
    if (neverClosed.has(closing)) continue;
    const close = new RegExp(closing, "gi");
    close.lastIndex = openings.lastIndex;
    if (!close.test(text)) {
      neverClosed.add(closing);
      continue;
    }
    result += text.slice(done, open.index) + hide(text.slice(open.index, close.lastIndex));
    done = close.lastIndex;
    openings.lastIndex = done;
  }
  return result + text.slice(done);
}

/** What a reader sees of text whose markup is hidden, on one line. */
export function visible(hidden: string): string {
  return hidden.replaceAll(HIDDEN, "").replace(/\s+/g, " ").trim();
}
