import { BUILT_IN_INSTRUMENTS } from "@teachline/domain/instruments";
import { formOf, rating, validForms } from "@teachline/domain/testing/forms";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_INSTRUMENT_FILE_BYTES, readInstrumentFile, writeInstrumentFile } from "./instrument-file";

const SMALL = { kind: "self", form: formOf(rating("first"), rating("second", { reverse: true })) };
const FILE = writeInstrumentFile(SMALL);
const read = (content) => readInstrumentFile(new Blob([content]));

test.each(BUILT_IN_INSTRUMENTS)("$id comes back from its file the same", async ({ id, version, kind, ...form }) => {
  expect(await read(writeInstrumentFile({ kind, form }))).toEqual({ kind, form });
});

test("any form comes back from its file the same", async () => {
  await fc.assert(
    fc.asyncProperty(validForms, async (form) => {
      expect(await read(writeInstrumentFile({ kind: "self", form }))).toEqual({ kind: "self", form });
    }),
    { seed: 5, numRuns: 50 },
  );
});

test("a file saved on Windows, with a byte-order mark, reads the same", async () => {
  expect(await read(`\uFEFF${FILE.replaceAll("\n", "\r\n")}`)).toEqual(SMALL);
});

test("an unfinished form is read, for the editor to finish", async () => {
  const unfinished = { kind: "quiz", form: formOf(rating("q", { text: {} })) };
  expect(await read(writeInstrumentFile(unfinished))).toEqual(unfinished);
});

test.each([
  ["a missing comma", FILE.replace('"self",', '"self"'), "not valid JSON at line 5, column 3"],
  ["nothing in it", "", "not valid JSON"],
  ["UTF-16", Buffer.from(`\uFEFF${FILE}`, "utf16le"), "not UTF-8"],
  ["too many bytes", FILE + " ".repeat(MAX_INSTRUMENT_FILE_BYTES), "larger than 5 MB"],
  ["endless nesting", "[".repeat(100_000), "not valid JSON"],
  ["other JSON", "null", "not an instrument file"],
  ["a later format", FILE.replace('"formatVersion": 1', '"formatVersion": 2'), "later Teachline"],
  [
    "a field twice",
    FILE.replace('"kind": "self",', '"kind": "self", "kind": "quiz",'),
    "Line 4: “kind” is given twice",
  ],
  ["an unknown kind", FILE.replace('"self"', '"survey"'), "kind must be one of self, observation"],
  ["an unknown type", FILE.replace('"rating"', '"slider"'), "items[0].type must be one of rating, single"],
  [
    "a misspelt field",
    FILE.replace("reverse", "reversed"),
    "Item 1.2: form.sections[0].items[1] has an unknown field “reversed”",
  ],
  ["a missing field", FILE.replace('"id": "second",', ""), "Item 1.2: form.sections[0].items[1].id is missing"],
  ["a number in quotes", FILE.replace('"max": 4', '"max": "4"'), "scale.max must be a number without quotes"],
  ["one id twice", FILE.replace('"id": "second"', '"id": "first"'), "Item 1.2: The id “first” is used twice"],
])("a file with %s is refused, and the message says where or why", async (_, content, message) => {
  await expect(read(content)).rejects.toMatchObject({
    text: { en: expect.stringContaining(message), zh: expect.stringMatching(/\p{Script=Han}/u) },
  });
});
