import { perThousandChars } from "@teachline/domain/documents";
import { GOVERNANCE_ELEMENTS, type GovernanceElement } from "@teachline/domain/entities";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ENTITY_COLORS } from "./entity-type";
import { type Profile, useRateFormat } from "./use-profile";

export function rateOf({ types, chars }: Profile, element: GovernanceElement): number {
  return perThousandChars(types[element].mentions, chars);
}

/** `scale` are the profiles whose bars are read against one another. */
export function RateBar({
  profile,
  element,
  scale,
}: {
  profile: Profile;
  element: GovernanceElement;
  scale: Profile[];
}): ReactNode {
  const t = useTranslations("documents.profile");
  const formatRate = useRateFormat();
  const highest = Math.max(...scale.flatMap((one) => GOVERNANCE_ELEMENTS.map((other) => rateOf(one, other))));
  const rate = rateOf(profile, element);
  const { mentions, terms } = profile.types[element];
  return (
    <div data-testid={`rate-${element}`}>
      <p className="flex flex-wrap items-baseline gap-x-1.5 text-muted text-xs tabular-nums">
        <span className="font-semibold text-ink text-lg">{formatRate(rate)}</span>
        <span className="grow">{t("perThousand")}</span>
        {t("counts", { mentions, terms })}
      </p>
      <div className="mt-1 h-2 rounded-full bg-sunken">
        <div
          className="h-full rounded-full"
          style={{ width: `${(100 * rate) / (highest || 1)}%`, background: ENTITY_COLORS[element] }}
        />
      </div>
    </div>
  );
}
