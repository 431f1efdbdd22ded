import { z } from "zod";
import { INSTRUMENT_KINDS } from "../instrument";
import { type Form, STAGES } from "./form";
import { storable } from "./storable";

const name = z.string().max(100).overwrite(storable);
const text = z.record(name, z.string().overwrite(storable));
const tags = z.array(z.strictObject({ keyword: name, weight: z.number() })).optional();
const flag = z.boolean().optional();

const common = {
  id: name,
  text,
  hint: text.optional(),
  required: flag,
  showIf: z.strictObject({ item: name, anyOf: z.array(z.union([z.number(), name])) }).optional(),
};

const item = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("rating"),
    ...common,
    scale: z.strictObject({ min: z.int(), max: z.int(), labels: z.array(text) }),
    descriptors: z.array(text).optional(),
    reverse: flag,
    notApplicable: flag,
    tags,
    weight: z.number().optional(),
  }),
  z.strictObject({
    type: z.enum(["single", "multiple"]),
    ...common,
    options: z.array(z.strictObject({ id: name, text })),
    correct: z.array(name).optional(),
    tags,
    group: flag,
  }),
  z.strictObject({
    type: z.literal("number"),
    ...common,
    min: z.number().optional(),
    max: z.number().optional(),
    whole: flag,
  }),
  z.strictObject({ type: z.literal("text"), ...common }),
]);

/** The shape alone, which an unfinished draft has too. `checkForm` says whether it makes sense. */
export const formSchema = z.strictObject({
  languages: z.array(name),
  title: text,
  introduction: text.optional(),
  sections: z.array(z.strictObject({ id: name, title: text, stage: z.enum(STAGES).optional(), items: z.array(item) })),
}) satisfies z.ZodType<Form>;

export const kindAndFormSchema = z.strictObject({ kind: z.enum(INSTRUMENT_KINDS), form: formSchema });
