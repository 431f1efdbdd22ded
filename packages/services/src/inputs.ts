import { FRAMEWORK_IDS } from "@teachline/domain/frameworks";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "@teachline/domain/passwords";
import { z } from "zod";

/** PostgreSQL cannot store the NUL character, nor half of a surrogate pair. */
export const freeText = (maxLength: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(maxLength)
    .regex(/^[^\0\p{Surrogate}]*$/u);

export const id = z.int32().positive();
export const day = z.iso.date().refine((text) => text >= "1990" && text < "2200");
export const nameText = freeText(200).min(1);
export const staffIdText = freeText(100).min(1);
export const searchText = freeText(200).default("");
export const emailAddress = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email({ pattern: z.regexes.unicodeEmail }))
  .pipe(freeText(254));
export const newPassword = z.string().min(MIN_PASSWORD_LENGTH).max(MAX_PASSWORD_LENGTH);
export const frameworkId = z.enum(FRAMEWORK_IDS).default("teachline");
export const page = z.int().min(1).max(100_000).default(1);

export const timeZoneName = z.string().refine((timeZone) => {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
});
