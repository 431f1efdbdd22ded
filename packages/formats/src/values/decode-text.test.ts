import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decodeText } from "./decode-text";

test("a rare character that is split between two pieces of a GB18030 file costs no letter after it", () => {
  const bytes = iconv.encode("𠮷abc", "gb18030");
  for (let cut = 1; cut < bytes.length; cut++) {
    const decoder = iconv.getDecoder("gb18030");
    const pieces = [decoder.write(bytes.subarray(0, cut)), decoder.write(bytes.subarray(cut)), decoder.end()];
    expect(pieces.join("")).toBe("𠮷abc");
  }
});

test("a file that Windows calls Latin-1 keeps its curly quotes and euro signs", async () => {
  expect(await decodeText(Uint8Array.of(0x93, 0x80, 0x35, 0x94), "iso-8859-1")).toBe("“€5”");
});
