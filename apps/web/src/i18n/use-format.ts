import { useLocale } from "next-intl";
import { type Format, formatIn } from "./format";

const FORMATS = { en: formatIn("en"), zh: formatIn("zh") };

export function useFormat(): Format {
  return FORMATS[useLocale()];
}
