import { Lock } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Outputs } from "@/api/trpc";
import { DisputedBadge } from "@/disputes/dispute-marks";
import { TargetName } from "@/levels/target-name";

export type Sitting = Outputs["teacher"]["evidence"]["sittings"][number];

const SHOWN_WHOLE = 10;
const SHOWN_AT_FIRST = 6;

/** What was said in one sitting, each rating on the scale on which it was given. */
export function Ratings({
  sitting: { items, source, disputed },
}: {
  sitting: Pick<Sitting, "items" | "source" | "disputed">;
}): ReactNode {
  const t = useTranslations("trajectory.evidence");
  const [all, setAll] = useState(false);
  if (items.length === 0) return null;
  const long = items.length > SHOWN_WHOLE;
  const first = [...items.entries()].filter(
    ([position, { target }]) => position < SHOWN_AT_FIRST || disputed.includes(target),
  );
  const shown = all || !long ? [...items.entries()] : first;
  return (
    <ul className="flex flex-wrap items-center gap-1.5 text-xs">
      {shown.map(([position, { target, value, score, max }]) => (
        <li key={position} className="flex items-center gap-2 rounded-md border px-2 py-1">
          <TargetName id={target} />
          <span className="whitespace-nowrap font-semibold tabular-nums">
            {source === "log" ? t("actions", { count: value }) : t("score", { score: score ?? value, max: max ?? 100 })}
          </span>
          {disputed.includes(target) && <DisputedBadge className="-my-0.5" />}
        </li>
      ))}
      {long && (
        <li>
          <button type="button" className="link p-1" aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? t("fewer") : t("more", { count: items.length - first.length })}
          </button>
        </li>
      )}
    </ul>
  );
}

/** Stands in for a self-assessment's answers, which its teacher has not shared. */
export function WithheldRatings({ count }: { count: number }): ReactNode {
  const t = useTranslations("trajectory.evidence");
  if (count === 0) return null;
  return (
    <p className="flex gap-1.5 text-muted text-xs" data-testid="withheld">
      <Lock className="mt-px size-3.5 shrink-0" />
      {t("withheld", { count })}
    </p>
  );
}
