import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";

const SHOWN_PHRASES = 4;
const HAN = /\p{Script=Han}/u;

/** What a rule looks for, cut short, with the words of the reader's language first. */
export function RuleWords({ when }: { when: string[][] }): ReactNode {
  const t = useTranslations("logRules.list");
  const chinese = useLocale() === "zh";
  const rank = (phrase: string): number => (HAN.test(phrase) === chinese ? 0 : 1);
  return (
    <span className="wrap-anywhere">
      {when.map((phrases, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the lists hold no state, and two may be alike.
        <span key={index} className={index > 0 ? "block" : undefined}>
          {index > 0 && <span className="text-muted"> {t("and")} </span>}
          <span className="font-medium">
            {phrases
              .toSorted((a, b) => rank(a) - rank(b))
              .slice(0, SHOWN_PHRASES)
              .join(" / ")}
          </span>
          {phrases.length > SHOWN_PHRASES && (
            <span className="text-muted text-xs"> {t("more", { count: phrases.length - SHOWN_PHRASES })}</span>
          )}
        </span>
      ))}
    </span>
  );
}
