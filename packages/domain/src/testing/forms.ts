import fc from "fast-check";
import { conditionValues } from "../form/check-form";
import { itemsOf } from "../form/form";
import { KEYWORDS } from "../keywords";

export const say = (en) => ({ en });

export const scale = (min, max) => ({
  min,
  max,
  labels: Array.from({ length: max - min + 1 }, (_, at) => say(`Point ${at}`)),
});

export const rating = (id, more = {}) => ({
  id,
  type: "rating",
  text: say(id),
  scale: scale(0, 4),
  tags: [{ keyword: "screencasting", weight: 1 }],
  ...more,
});

export const choice = (id, more = {}) => ({
  id,
  type: "single",
  text: say(id),
  options: ["a", "b", "c"].map((option) => ({ id: option, text: say(option) })),
  ...more,
});

export const formOf = (...items) => ({
  languages: ["en"],
  title: say("Form"),
  sections: [{ id: "s", title: say("Section"), items }],
});

const wording = fc.string({ unit: fc.constantFrom(...'a 问😀"\\\n<'), maxLength: 8 }).map((text) => `Q${text}?`);
const text = fc.record({ en: wording, "zh-Hant": wording }, { requiredKeys: ["en"], noNullPrototype: true });
const tags = fc.uniqueArray(
  fc.record(
    {
      keyword: fc.constantFrom(...KEYWORDS.slice(0, 3).map(({ id }) => id)),
      weight: fc.integer({ min: 1, max: 40 }).map((tenths) => tenths / 10),
    },
    { noNullPrototype: true },
  ),
  { selector: (tag) => tag.keyword, minLength: 1 },
);
const ratingBody = fc
  .tuple(fc.constantFrom([0, 4], [0, 4], [1, 5], [-3, 3], [0, 1]), fc.boolean(), fc.boolean(), tags)
  .map(([ends, reverse, notApplicable, tags]) => rating("", { scale: scale(...ends), reverse, notApplicable, tags }));
const body = fc.oneof(
  { weight: 3, arbitrary: ratingBody },
  { weight: 2, arbitrary: fc.constantFrom(choice(""), choice("", { type: "multiple" })) },
  { weight: 1, arbitrary: fc.constantFrom({ type: "number", min: 0, max: 50, whole: true }, { type: "text" }) },
);
const part = (of) =>
  fc.record({
    body: of,
    text,
    required: fc.boolean(),
    link: fc.option(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { freq: 2 }),
  });

/** Self-assessments that can be published, with every type of item and chains of skip logic. */
export const validForms = fc.tuple(part(ratingBody), fc.array(part(body), { maxLength: 10 })).map(([first, rest]) => {
  const items = [];
  for (const { body, text, required, link } of [first, ...rest]) {
    const sources = items.filter((item) => conditionValues(item).length > 0);
    const source = link && sources[link[0] % sources.length];
    const values = source && conditionValues(source);
    const showIf = source && { item: source.id, anyOf: link.slice(1).map((at) => values[at % values.length]) };
    items.push({ ...body, id: `q${items.length}`, text, required, ...(showIf && { showIf }) });
  }
  const sections = [items.slice(0, 4), items.slice(4)].filter((each) => each.length > 0);
  return {
    languages: ["en", "zh-Hant"],
    title: say("Form"),
    sections: sections.map((items, at) => ({ id: `s${at}`, title: say("Section"), items })),
  };
});

function validAnswer(item) {
  if (item.type === "number") return fc.integer({ min: item.min, max: item.max });
  if (item.type === "text") return wording;
  const values = conditionValues(item);
  return item.type === "multiple" ? fc.shuffledSubarray(values, { minLength: 1 }) : fc.constantFrom(...values);
}

/** A form with a valid answer to its first item, to every required one and to some others, shown or not. */
export const answeredForms = validForms.chain((form) => {
  const items = itemsOf(form);
  const requiredKeys = items.filter((item, at) => at === 0 || item.required).map(({ id }) => id);
  const answers = fc.record(Object.fromEntries(items.map((item) => [item.id, validAnswer(item)])), {
    requiredKeys,
    noNullPrototype: true,
  });
  return fc.record({ form: fc.constant(form), answers });
});
