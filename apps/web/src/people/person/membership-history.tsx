import { addDays } from "@teachline/domain/calendar";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { type Unit, unitPath } from "../units/unit-tree";
import type { Person } from "./person";

export function MembershipHistory({ units, person }: { units: Unit[]; person: Person }): ReactNode {
  const t = useTranslations("people.history");
  const format = useFormat();
  // One that ended on the day that it began was never held.
  const held = person.memberships.filter(({ fromDay, untilDay }) => untilDay === null || fromDay !== untilDay);

  function period({ fromDay, untilDay }: Person["memberships"][number]): string {
    const from = fromDay && format.day(fromDay);
    // `untilDay` is the first day outside the unit.
    const to = untilDay && format.day(addDays(untilDay, -1));
    if (from) return to ? t("between", { from, to }) : t("since", { from });
    return to ? t("until", { to }) : t("always");
  }

  return (
    <ol aria-label={t("label")} className="divide-y rounded-lg border px-3" data-testid="memberships">
      {held.map((membership) => (
        <li key={membership.fromDay} className="flex flex-wrap items-baseline justify-between gap-x-4 py-2">
          <span className="wrap-anywhere font-medium">{unitPath(units, membership.unitId)}</span>
          <span className="text-muted text-xs">{period(membership)}</span>
        </li>
      ))}
    </ol>
  );
}
