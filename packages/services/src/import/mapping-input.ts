import { DATE_ORDERS, type Mapping } from "@teachline/domain/import-plan";
import { TOP_ROWS } from "@teachline/formats/limits";
import { z } from "zod";

const text = (maxChars: number) =>
  z
    .string()
    .max(maxChars)
    .regex(/^[^\0\p{Cs}]*$/u);

export const mappingInput = z.strictObject({
  format: text(100).optional(),
  encoding: text(40).optional(),
  sheet: text(200).optional(),
  headerRow: z.int().min(1).max(TOP_ROWS).optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  timeZone: text(100).optional(),
  columns: z.record(text(2000), text(2000).nullable()).optional(),
  settings: z.record(text(2000), text(2000)).optional(),
}) satisfies z.ZodType<Mapping>;

export const mappingAsJson = z
  .string()
  .max(2 ** 20)
  .transform((json, { issues }): unknown => {
    try {
      return JSON.parse(json);
    } catch {
      issues.push({ code: "custom", message: "Not JSON", input: json });
      return z.NEVER;
    }
  })
  .pipe(mappingInput);
