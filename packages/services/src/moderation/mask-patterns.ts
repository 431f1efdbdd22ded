// Each is tried on folded text, and matches the whole of a detail, or holds it in the group `detail`.

import type { MaskFlag } from "@teachline/domain/comment-flags";

const APP = "(?:\\b(?:wechat|weixin|whatsapp|vx|wx|qq)|微信|[v威薇]信|扣扣)";
const IS = "(?: is\\b|[ :是为]){0,3}";
/** Up to its last letter, digit or slash, so that the sentence keeps its punctuation. */
const PATH = "[!-~]{0,2000}[\\w/=]";

const PATTERNS: Record<Exclude<MaskFlag, "name">, string[]> = {
  contact: [
    "[\\w.+-]{1,64} ?@ ?(?:[\\w-]{1,63}\\.){1,4}[a-z]{2,24}",
    "(?<![\\w@])@\\w[\\w.]{1,30}\\w",
    "(?:\\+?86[ -]?)?1[3-9]\\d{9}",
    "(?:\\+\\d{1,3}[ -]?)?\\(?\\d{2,5}(?:[ .)-]{1,2}\\d{3,4}[ .-]?\\d{3,4}){1,2}(?!\\d)",
    // After a mere mention of the app, only a digit or an underscore tells an id from the next word.
    `${APP}(?: ?id|号码?|群号?)?${IS}(?<detail>(?=[a-z-]{0,30}[\\d_])[\\w-]{4,40})`,
    `(?:${APP}(?: ?id\\b|号|是| ?:)|(?:\\bmy |我的?|加)${APP})${IS}(?<detail>[a-z][\\w-]{4,40})`,
  ],
  number: [
    "(?:\\b[a-z]{1,4})?\\d{6,40}x?",
    `(?:学号|\\bstudent (?:id|no\\.?|number))${IS}(?<detail>(?=[a-z]{0,4}\\d)[\\w-]{1,40})`,
  ],
  link: [
    `(?:https?://|\\bwww\\.)${PATH}`,
    `(?<![@a-z\\d.-])[a-z\\d][a-z\\d.-]{0,80}\\.(?:com|org|edu|cn|io|ly|net(?=/))(?:\\.[a-z]{2})?(?![a-z@])(?:/(?:${PATH})?)?`,
  ],
};

export const MASK_PATTERNS = Object.entries(PATTERNS).flatMap(([flag, sources]) =>
  sources.map((source) => ({ flag: flag as MaskFlag, pattern: new RegExp(source, "dg") })),
);
