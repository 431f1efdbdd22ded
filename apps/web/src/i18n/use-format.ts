import { useLocale } from "next-intl";
import { use } from "react";
import { SessionContext } from "@/session/use-session";
import { type Format, formatIn } from "./format";

const formats = new Map<string, Format>();

export function useFormat(): Format {
  const locale = useLocale();
  const timeZone = use(SessionContext)?.timeZone;
  const key = `${locale} ${timeZone}`;
  const format = formats.get(key) ?? formatIn(locale, timeZone);
  formats.set(key, format);
  return format;
}
