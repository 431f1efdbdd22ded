import { strToU8, zipSync } from "fflate";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { MAX_DOCUMENT_BYTES, MAX_UNPACKED_BYTES } from "./document/limits";
import { readDocument } from "./read-document";
import { docx, paragraph, pdf } from "./testing/documents";

const NOTES = "# 访谈记录\n\n她每周用雨课堂发起投票，并把微课发布在教学平台上。";

test.each(["utf-8", "gbk", "utf-16"])("text in %s with Windows line ends reads the same", async (encoding) => {
  expect(await readDocument(iconv.encode(`${NOTES.replaceAll("\n", "\r\n")}\r\n`, encoding))).toBe(NOTES);
});

test("a docx gives its paragraphs, line breaks and table cells, with markup as text and without deletions", async () => {
  const body = `${paragraph("&lt;b&gt;录屏&lt;/b&gt;")}
    <w:p><w:r><w:t>live</w:t><w:br/><w:t>polls</w:t></w:r><w:del><w:r><w:delText>gone</w:delText></w:r></w:del></w:p>
    <w:tbl><w:tr><w:tc>${paragraph("Question")}</w:tc><w:tc>${paragraph("Answer")}</w:tc></w:tr></w:tbl>`;
  expect(await readDocument(docx(body))).toBe("<b>录屏</b>\n\nlive\npolls\n\nQuestion\n\nAnswer");
});

test("a docx's headings keep their levels, and its table of contents is left out", async () => {
  const styled = (style: string, text: string) =>
    paragraph(text).replace("<w:p>", `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>`);
  const body =
    styled("TOC1", "Safety 3") + styled("Heading1", "Safety") + styled("Heading2", "Gloves") + paragraph("Wear them.");
  expect(await readDocument(docx(body))).toBe("# Safety\n\n## Gloves\n\nWear them.");
});

test("a PDF's wrapped lines are joined and its short ones are not", async () => {
  const lines = ["Notes", "She plans each unit around the workshop and builds a question", "bank for it.", "The end."];
  expect(await readDocument(pdf(lines))).toBe(`Notes\n${lines[1]} bank for it.\nThe end.`);
});

test("a Chinese PDF reads without its font, and a word split over two lines is whole", async () => {
  expect(await readDocument(pdf(["访谈记录", "她在每个单元结束时安排一次虚拟", "仿真实训。"]))).toBe(
    "访谈记录\n她在每个单元结束时安排一次虚拟仿真实训。",
  );
});

test("a PDF's heading keeps its own line after a paragraph that ends at the margin", async () => {
  const lines = ["她在每个单元结束时安排一次实训。", "第二章 装配", "拧紧螺栓。"];
  expect(await readDocument(pdf(lines))).toBe(lines.join("\n"));
});

const key = `<${"ab".repeat(32)}>`;
test.each([
  ["an empty file", () => Buffer.alloc(0), /holds no text/],
  ["only white space", () => Buffer.from(" \r\n\t"), /holds no text/],
  ["an empty docx", () => docx(paragraph("")), /holds no text/],
  ["a scan", () => pdf([]), /scan/],
  [
    "a locked PDF",
    () => pdf(["Secret"], `/ID[${key}${key}]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`),
    /password/,
  ],
  ["a PDF cut short", () => pdf(["Notes"]).subarray(0, 90), /damaged/],
  ["a docx cut short", () => docx(paragraph("Notes")).subarray(0, 90), /damaged/],
  ["an old .doc", () => Buffer.from("d0cf11e0a1b11ae10000", "hex"), /Save it as \.docx/],
  ["a workbook", () => zipSync({ "xl/workbook.xml": strToU8("<workbook/>") }), /not a text, docx or PDF/],
  [
    "a picture",
    () => Buffer.from("89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489", "hex"),
    /not a text/,
  ],
  ["a large file", () => Buffer.alloc(MAX_DOCUMENT_BYTES + 1, "a"), /larger than 20 MB/],
  ["a small docx that unpacks to much", () => docx(" ".repeat(MAX_UNPACKED_BYTES)), /unpacks to more than 20 MB/],
])("%s is refused with its cause", async (_, file, cause) => {
  await expect(readDocument(file())).rejects.toMatchObject({ kind: "invalid", message: expect.stringMatching(cause) });
});

test("text up to the limit is read, and longer text is refused", async () => {
  expect(await readDocument(Buffer.from("ten chars."), { maxChars: 10 })).toBe("ten chars.");
  for (const file of [Buffer.from("eleven char"), pdf(["eleven char"])]) {
    await expect(readDocument(file, { maxChars: 10 })).rejects.toThrow("longer than 10 characters");
  }
});
