import clsx from "clsx";
import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import type { Bar } from "./bars";

type AnswerBarsProps = { bars: Bar[]; total: number; counted?: boolean; revealed?: boolean };

/** Sized in em, so that the projector need only set a larger type. Without `counted` no count reaches the page. */
export function AnswerBars({ bars, total, counted = true, revealed = true }: AnswerBarsProps): ReactNode {
  const t = useTranslations("courses.question");
  const format = useFormat();
  return (
    <ul className="flex flex-col gap-[0.4em]">
      {bars.map(({ name, text, count, right }) => {
        const share = counted && total > 0 ? count / total : 0;
        const shownRight = revealed && right;
        return (
          <li
            key={name + text}
            data-testid="bar"
            data-right={shownRight}
            className={clsx(
              "relative overflow-hidden rounded-[0.4em] bg-sunken",
              shownRight && "ring-[0.1em] ring-positive",
            )}
          >
            <span
              className={clsx(
                "absolute inset-y-0 left-0 duration-500 motion-safe:transition-[width]",
                shownRight ? "bg-positive/25" : "bg-accent/25",
              )}
              style={{ width: `${100 * share}%` }}
            />
            <span className="relative flex items-baseline gap-[0.6em] px-[0.7em] py-[0.4em]">
              {name && <span className="font-semibold">{name}</span>}
              <span className="wrap-anywhere min-w-0 grow">
                {text !== name && text}
                {shownRight && (
                  <Check
                    role="img"
                    aria-label={t("right")}
                    strokeWidth={3}
                    className="ml-[0.4em] inline size-[1em] text-positive"
                  />
                )}
              </span>
              {counted && (
                <>
                  <span className="text-[0.85em] tabular-nums" data-testid="bar-count">
                    {format.count(count)}
                  </span>
                  <span className="w-[2.8em] shrink-0 text-right font-semibold tabular-nums">
                    {format.percent(share)}
                  </span>
                </>
              )}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
