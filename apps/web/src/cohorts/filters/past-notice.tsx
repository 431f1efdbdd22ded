import { monthStart } from "@teachline/domain/calendar";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Notice } from "@/ui/notice";
import type { Overview } from "../overview";
import { writeMonth } from "./address";
import { useChoices } from "./use-choices";

/** Says so when the figures are not today's, and why. */
export function PastNotice({ overview: { period, available } }: { overview: Overview }): ReactNode {
  const t = useTranslations("cohorts.past");
  const format = useFormat();
  const { today } = useSession();
  const { choose } = useChoices();
  if (!available || period.to >= today) return null;
  const atLatest = monthStart(period.to) === monthStart(available.to);
  return (
    <Notice tone="accent" data-testid="past-period">
      {format.sentences(
        t("asOf", { day: format.day(period.to) }),
        atLatest && t("latestEvidence", { day: format.day(available.to) }),
      )}{" "}
      <button type="button" className="link" onClick={() => choose({ to: atLatest ? writeMonth(today) : "" })}>
        {t(atLatest ? "showToday" : "showLatest")}
      </button>
    </Notice>
  );
}
