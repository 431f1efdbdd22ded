import { Refusal } from "@teachline/domain/refusal";
import { useLocale, useTranslations } from "next-intl";
import { errorData } from "./errors";

/** Words for a failed call: the server's own, or else that it could not be reached. */
export function useErrorText(): (error: unknown) => string {
  const locale = useLocale();
  const t = useTranslations("common");
  return (error) => (error instanceof Refusal ? error : errorData(error))?.text?.[locale] ?? t("unreachable");
}
