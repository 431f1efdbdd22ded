import type { Span } from "@teachline/domain/mask-text";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";

type MaskedTextProps = { text: string; masks: Span[]; kept: Span[]; onToggle: (mask: Span) => void };

/** A comment whose masks can be read through, lifted and put back. */
export function MaskedText({ text, masks, kept, onToggle }: MaskedTextProps): ReactNode {
  const t = useTranslations("moderation.mask");
  return (
    <>
      {masks.map((mask, place) => {
        const part = text.slice(mask.start, mask.end);
        const isKept = kept.includes(mask);
        return (
          <Fragment key={mask.start}>
            {text.slice(masks[place - 1]?.end, mask.start)}
            <button
              type="button"
              aria-pressed={isKept}
              aria-label={t("toggle", { part })}
              title={t(isKept ? "remove" : "toggle", { part })}
              data-testid="mask"
              className={clsx(
                "mx-0.5 min-h-6 min-w-6 rounded border px-1",
                isKept ? "border-ink bg-ink text-surface" : "border-muted border-dashed",
              )}
              onClick={() => onToggle(mask)}
            >
              {part}
            </button>
          </Fragment>
        );
      })}
      {text.slice(masks.at(-1)?.end)}
    </>
  );
}
