import type { Span } from "@teachline/domain/mask-text";
import { foldText } from "./fold-text";
import { isChineseName, nameTokens } from "./roster-names";

const BEFORE = "(?:mr|mrs|ms|miss|mx|dr|prof|professor|sir|teacher|chef|coach)\\.? ?";
const AFTER = " ?(?:老师|教授|副教授|教练|师傅|博士|主任|院长|laoshi\\b)";
const TITLE_WITHIN = new RegExp(`^\\b${BEFORE}\\b|${AFTER}$`, "g");
const TITLE_BEFORE = new RegExp(`\\b${BEFORE}$`);
const TITLE_AFTER = new RegExp(`^${AFTER}`);
const TITLE_CHARS = 12;
const CHINESE_NAME = /^(欧阳|司马|上官|诸葛|东方|皇甫|尉迟|公孙|慕容|司徒|令狐|夏侯|长孙|宇文|端木|南宫|.)(.*)$/u;

/**
 * Whether a name in a comment is that of the teacher whom the comment is about, which tells no reader anything new.
 * It takes the full name, or part of it with a title: "小王" or a bare "Alex" may be a classmate.
 */
export function isOwnTeacher(text: string, { start, end }: Span, teacher: string | null): boolean {
  if (teacher === null) return false;
  const own = nameTokens(teacher);
  const inOrder = (tokens: string[]): string => (isChineseName(teacher) ? tokens : tokens.toSorted()).join(" ");
  const written = foldText(text.slice(start, end)).text;
  if (inOrder(nameTokens(written)) === inOrder(own)) return true;

  const bare = written.replace(TITLE_WITHIN, "");
  const hasTitle =
    bare !== written ||
    TITLE_BEFORE.test(foldText(text.slice(Math.max(0, start - TITLE_CHARS), start)).text) ||
    TITLE_AFTER.test(foldText(text.slice(end, end + TITLE_CHARS)).text);
  const part = nameTokens(bare);
  if (!hasTitle || part.length === 0) return false;
  if (!isChineseName(bare)) return part.every((token) => own.includes(token));
  const [whole, surname, given = ""] = own.join("").match(CHINESE_NAME) ?? [];
  // A given name of one character is as likely to be a colleague's surname.
  return [whole, surname, given.length > 1 && given].includes(part.join(""));
}
