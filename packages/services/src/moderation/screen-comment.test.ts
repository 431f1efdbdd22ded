import { maskText } from "@teachline/domain/mask-text";
import { expect, test } from "vitest";
import { indexNames } from "./roster-names";
import { screenComment } from "./screen-comment";

const NAMES = indexNames(["Zoë O'Example", "Sample, Alex", "张示例", "May", "Teacher 12", "王示"]);

/** Brackets mark what the tagger takes for a person. */
function screen(marked, teacher = null) {
  const text = marked.replace(/[[\]]/g, "");
  const entities = [...marked.matchAll(/\[(.+?)\]/g)].map(({ 1: name, index }, place) => {
    const start = index - 2 * place;
    return { start, end: start + name.length, type: "PER" };
  });
  const { flags, proposed } = screenComment({ text, teacher }, NAMES, entities);
  return { flags, shown: maskText(text, proposed) };
}

test.each([
  ["Write to me: a.student@example.org", "contact"],
  ["Ring 020 7946 0000", "contact"],
  ["电话１３８００００００００", "contact"],
  ["加我微信 abc_123", "contact"],
  ["[Priya]说的对，我的微信是快乐小鱼", "unmasked"],
  ["From 20260042", "number"],
  ["See https://example.org/x", "link"],
  ["Answers are on notes.example.org", "link"],
  ["zoë o’example was late", "name"],
  ["Alex Sample explains it better", "name"],
  ["还是张 示例讲得好", "name"],
  ["Teacher 12 was late", "name"],
  ["I'm the only woman in this class", "self"],
  ["作为本班的班长，我想说", "self"],
  ["What an IDIOT", "abuse"],
  ["这课就是垃圾", "abuse"],
  ["Some days I want to die", "safety"],
  ["He keeps touching me", "safety"],
  ["老师经常体罚学\u200b生", "safety"],
  ["Les vidéos sont très utiles, mais il y a trop de devoirs.", "language"],
  ["先生の説明はとても分かりやすかったです", "language"],
  ["ئوقۇتقۇچى بەك ياخشى", "language"],
])("“%s” is flagged as %s", (text, flag) => {
  expect(screen(text).flags).toContain(flag);
});

test.each([
  "The class assessment in May was too hard, and the slides were boring.",
  "Chapters 10-12 took 45 minutes in 2026.Common mistakes were explained.",
  "Teacher 123 is not on the roster.",
  "王老师讲得很清楚，微信群里回复也快。",
  "垃圾分类那节课很有意思。",
  "有点紧张，示例太少。",
  "WeChat is useful, and the QQ group too. Meet @ 5.30 on 2026-03-01 14:30, in 2025-2026.",
  "ＰＰＴ很清楚👍 good!",
])("“%s” is not flagged", (text) => {
  expect(screen(text)).toEqual({ flags: [], shown: text });
});

test.each([
  ["😀 ＡＬＥＸ　ｓａｍｐｌｅ\r\nand zoe\u0308 o’example", "😀 ███\r\nand ███"],
  ["㎡ ﬁne，还是张\u200b示例讲得好", "㎡ ﬁne，还是███讲得好"],
  ["[李]老师和[小周]都说行李多，小周最好", "███老师和███都说行李多，███最好"],
  ["[Li] likes it, and so LI said", "███ likes it, and so ███ said"],
  ["Mail A.Student+x@mail.example.org.", "Mail ███."],
  ["电话１３８００００００００，或 138-0000-0000", "电话███，或 ███"],
  ["Ring +44 20 7946 0000 or (020) 7946 0000 or 07700 900123 now", "Ring ███ or ███ or ███ now"],
  ["加我微信 abc_123，QQ：12345，微信号是sunnyday", "加我微信 ███，QQ：███，微信号是███"],
  ["My WeChat is sunnyday, or find @sunny_day.", "My WeChat is ███, or find ███."],
  ["学号：A17，身份证11010120000101001X", "学号：███，身份证███"],
  ["From S20260042", "From ███"],
  ["看https://example.org/a?b=1，还有 notes.example.edu.cn/x.", "看███，还有 ███."],
])("“%s” is proposed as “%s”, and flagged", (text, shown) => {
  expect(screen(text)).toEqual({ shown, flags: expect.arrayContaining([expect.any(String)]) });
});

test.each([
  ["王示例", "[王]老师讲得好，[王老师]辛苦，[示例]老师再见"],
  ["张示例", "张[示例]讲得好"],
  ["欧阳示例", "感谢[欧阳]教授"],
  ["Sample, Alex", "Alex [Sample] is great, thanks Dr. [SAMPLE] and [Mr Sample]"],
])("a comment about %s may name them, as no other may: “%s”", (teacher, text) => {
  expect(screen(text, teacher)).toEqual({ flags: [], shown: text.replace(/[[\]]/g, "") });
  for (const other of ["李某", null]) expect(screen(text, other).flags).toEqual(["name"]);
});

test.each([
  ["王示例", "[王]老师总夸[小王]和[王]同学", "王老师总夸███和███同学"],
  ["王示例", "王示老师不同", "███老师不同"],
  ["王示", "[王示范]和王示老师", "███和王示老师"],
  ["Sample, Alex", "Mr [Sample] let [Alex] off, and [Drew Sample] too", "Mr Sample let ███ off, and ███ too"],
])("someone who shares part of the name of %s is still masked: “%s”", (teacher, text, shown) => {
  expect(screen(text, teacher)).toEqual({ flags: ["name"], shown });
});
