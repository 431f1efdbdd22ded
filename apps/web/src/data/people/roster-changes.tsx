import { type RosterChanges as Changes, ROSTER_LISTS } from "@teachline/domain/roster-changes";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";

const TONES = {
  leaves: "negative",
  joins: "positive",
  moves: "accent",
  returns: "positive",
  spared: "warning",
  missing: "neutral",
  stayAway: "warning",
} as const;
const OPEN_UP_TO = 9;

/** Who joins, moves and leaves through a roster. Leavers are always laid open. */
export function RosterChanges({ report: { roster } }: { report: { roster?: Changes } }): ReactNode {
  const t = useTranslations("rosters.changes");
  const format = useFormat();
  const lists = ROSTER_LISTS.flatMap((id) => (roster?.[id].count ? { id, ...roster[id] } : []));
  if (lists.length === 0) return null;
  return (
    <section aria-label={t("label")} className="divide-y rounded-lg border" data-testid="roster-changes">
      {lists.map(({ id, count, people }) => (
        <details key={id} open={id === "leaves" || count <= OPEN_UP_TO} className="px-3.5" data-testid={`roster-${id}`}>
          <summary className="cursor-pointer py-2.5 font-medium">
            {t(id)}
            <Badge tone={TONES[id]} className="ml-2">
              {format.count(count)}
            </Badge>
          </summary>
          <ul className="grid gap-x-6 gap-y-2 pb-3 sm:grid-cols-2 lg:grid-cols-3">
            {people.map(({ staffId, name, unit, from }) => (
              <li key={staffId} className="wrap-anywhere">
                {name}
                <span className="block text-muted text-xs">
                  {format.facts(staffId, from ? `${from} → ${unit}` : unit)}
                </span>
              </li>
            ))}
            {count > people.length && <li className="text-muted">{t("more", { count: count - people.length })}</li>}
          </ul>
        </details>
      ))}
    </section>
  );
}
