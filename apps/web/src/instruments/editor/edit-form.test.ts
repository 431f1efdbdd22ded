import { checkForm } from "@teachline/domain/form/check-form";
import { checkStructure } from "@teachline/domain/form/check-structure";
import { itemsOf } from "@teachline/domain/form/form";
import { placedItems } from "@teachline/domain/form/form-problem";
import { INSTRUMENT_KINDS } from "@teachline/domain/instrument";
import { KEYWORDS } from "@teachline/domain/keywords";
import { choice, formOf, rating, say, scale, validForms } from "@teachline/domain/testing/forms";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findKeywords } from "../find-keywords";
import { moveItem, relabel, withItem, withoutLanguage, withScale } from "./edit-form";
import { record, redo, undo } from "./history";
import { blankForm, copySection, reshape, shapesFor } from "./new-parts";

const layout = (form) => form.sections.map(({ items }) => items.map(({ id }) => id).join(""));

test("an item moves within its section, then into the next, and stops at the end", () => {
  const start = { sections: [{ items: [rating("a"), rating("b")] }, { items: [] }, { items: [rating("c")] }] };
  const steps = [start];
  for (let count = 0; count < 5; count++) {
    const form = steps.at(-1);
    steps.push(moveItem(form, placedItems(form).find(({ item }) => item.id === "a").place, 1));
  }
  expect(steps.map((form) => layout(form).join("|"))).toEqual(["ab||c", "ba||c", "b|a|c", "b||ac", "b||ca", "b||ca"]);
  expect(layout(moveItem(start, { section: 2, item: 0 }, -1))).toEqual(["ab", "c", ""]);
});

test("no change of type, length of scale or language makes a draft that cannot be saved", () => {
  fc.assert(
    fc.property(
      validForms,
      fc.constantFrom(...shapesFor("self")),
      fc.integer({ min: 1, max: 10 }),
      (valid, shape, max) => {
        const item = reshape(itemsOf(valid).at(-1), shape, scale(1, 5));
        const form = withItem(valid, item.type === "rating" ? withScale(item, scale(0, max)) : item);
        expect(checkStructure(withoutLanguage(form, "en"))).toEqual([]);
      },
    ),
    { seed: 9 },
  );
  for (const kind of INSTRUMENT_KINDS) expect(checkStructure(blankForm(kind, "zh", "新"))).toEqual([]);
});

test("a copied section's skip logic depends on its own items", () => {
  const form = formOf(choice("used"), rating("how", { showIf: { item: "used", anyOf: ["a"] } }));
  const copy = copySection(form.sections[0]);
  expect(copy.items[1].showIf.item).toBe(copy.items[0].id);
  expect(checkForm({ ...form, sections: [...form.sections, copy] }, "self")).toEqual([]);
});

test("skip logic keeps to the same labels when their scale starts elsewhere", () => {
  const form = formOf(rating("a"), rating("b", { showIf: { item: "a", anyOf: [0, 1] } }));
  expect(itemsOf(withItem(form, withScale(rating("a"), scale(1, 5))))[1].showIf.anyOf).toEqual([1, 2]);
});

test("rewording a scale reaches the ratings on that scale and no other", () => {
  const form = formOf(rating("a"), rating("b", { scale: scale(1, 5) }), rating("c"));
  const reworded = relabel(form, scale(0, 4), scale(0, 4).labels.with(0, say("Never")));
  expect(itemsOf(reworded).map((item) => item.scale.labels[0].en)).toEqual(["Never", "Point 0", "Never"]);
});

test("typing on in one field is one step to undo, and a new edit ends what could be redone", () => {
  let history = { past: [], present: "", future: [] };
  for (const [value, field] of [["a", "title"], ["ab", "title"], ["ab+"], ["ab++"]])
    history = record(history, value, field);
  expect(history.past).toEqual(["", "ab", "ab+"]);
  expect(redo(undo(undo(history))).present).toBe("ab+");
  expect(redo(record(undo(history), "other")).present).toBe("other");
});

test("a keyword is found by its name first, and by a synonym or a tool in either language", () => {
  const found = (search) => findKeywords(KEYWORDS, search).map(({ id }) => id);
  expect(found(" ＳＬＩＤＥ design")[0]).toBe("slide-design");
  expect(found("开放教育资源")).toContain("finding-resources");
  expect(found("merlot")).toContain("evaluating-resources");
  expect([found("zzz").length, found("").length]).toEqual([0, KEYWORDS.length]);
});
