import { dayNumber } from "@teachline/domain/calendar";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ShareBar } from "@/cohorts/share-bar";
import { useFormat } from "@/i18n/use-format";
import { Headline, Headlines } from "@/levels/headline";
import { useSession } from "@/session/use-session";
import type { Campaign } from "../status-badge";

export function ResponseHeadlines({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useTranslations("campaigns.details");
  const { count, day, percent, facts } = useFormat();
  const { today } = useSession();
  const { audience, closesOn, totals } = campaign;
  const { rate, answered, expected, unverified } = totals;
  // With no class to give codes to, the answers through the open link are all that there are.
  const everyAnswer = campaign.trustsUnverified || rate === null;
  const withoutCode = unverified > 0 && t(everyAnswer ? "trusted" : "untrusted", { count: unverified });
  return (
    <Headlines>
      {rate !== null && (
        <Headline label={t("rate")} value={100 * rate} format={(value) => percent(value / 100)} testId="response-rate">
          <ShareBar share={rate} className="mb-1.5" />
          {campaign.status === "open" &&
            t("daysLeft", { days: dayNumber(closesOn) - dayNumber(today) + 1, day: day(closesOn) })}
        </Headline>
      )}
      <Headline label={t("received")} value={everyAnswer ? totals.received : answered} format={count} testId="answered">
        {facts(rate === null ? t("unknownSize") : t("ofTotal", { count: expected }), withoutCode)}
      </Headline>
      {audience !== "students" && (
        <Headline
          label={t(audience === "teachers" ? "waiting" : "behind")}
          value={totals.behind}
          format={count}
          testId="behind"
        >
          {t("ofTotal", { count: totals.forms })}
        </Headline>
      )}
    </Headlines>
  );
}
