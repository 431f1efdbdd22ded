import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

const SHOWN_PHRASES = 4;

/** What a rule looks for, cut short. */
export function RuleWords({ when }: { when: string[][] }): ReactNode {
  const t = useTranslations("logRules.list");
  return (
    <span className="wrap-anywhere">
      {when.map((phrases, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the lists hold no state, and two may be alike.
        <span key={index}>
          {index > 0 && <span className="text-muted"> {t("and")} </span>}
          <span className="font-medium">{phrases.slice(0, SHOWN_PHRASES).join(" / ")}</span>
          {phrases.length > SHOWN_PHRASES && (
            <span className="text-muted text-xs"> {t("more", { count: phrases.length - SHOWN_PHRASES })}</span>
          )}
        </span>
      ))}
    </span>
  );
}
