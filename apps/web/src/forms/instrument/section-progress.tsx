import type { Instrument, InstrumentSection } from "@teachline/domain/instrument";
import { instrumentItems } from "@teachline/domain/instruments";
import { ArrowDown } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { type Answers, countAnswers } from "./answers";

export const FINISH_ANCHOR = "finish";

export function sectionAnchor(section: InstrumentSection): string {
  return `section-${section.id}`;
}

/** Stays at the top of the screen, with a bar for each section that fills as it is answered and leads to it. */
export function SectionProgress({ instrument, answers }: { instrument: Instrument; answers: Answers }): ReactNode {
  const t = useTranslations("forms");
  const { text } = useFormat();
  return (
    <nav aria-label={t("sections")} className="sticky top-0 z-10 -mx-1 -my-2 bg-page px-1 pt-2">
      <div className="flex items-center justify-between gap-4">
        <p className="font-medium tabular-nums" data-testid="progress">
          {t("progress", countAnswers(instrumentItems(instrument), answers))}
        </p>
        <a href={`#${FINISH_ANCHOR}`} className="link flex min-h-6 items-center gap-1">
          {t("toFinish")}
          <ArrowDown className="size-3.5" />
        </a>
      </div>
      <ol className="grid auto-cols-fr grid-flow-col gap-1.5 sm:auto-cols-auto">
        {instrument.sections.map((section) => {
          const count = countAnswers(section.items, answers);
          return (
            <li key={section.id} className="min-w-0">
              <a
                href={`#${sectionAnchor(section)}`}
                title={text(section.title)}
                className="block rounded py-2.5 text-muted text-xs hover:text-ink sm:pt-1.5"
              >
                <span className="block h-1.5 overflow-hidden rounded-full bg-line">
                  <span
                    className="block h-full bg-accent motion-safe:transition-[width]"
                    style={{ width: `${(100 * count.answered) / count.total}%` }}
                  />
                </span>
                <span className="mt-1 block truncate max-sm:sr-only">{text(section.title)} </span>
                <span className="sr-only">{t("progress", count)}</span>
              </a>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
