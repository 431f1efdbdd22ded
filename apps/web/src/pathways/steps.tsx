import clsx from "clsx";
import { ArrowLeft, ArrowRight } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { oneOf } from "@/browser/use-url-filters";
import { Button } from "@/ui/button";
import { CalibrateStep } from "./calibrate/calibrate-step";
import { ChooseStep } from "./choose/choose-step";
import { GapsNotice } from "./choose/gaps-notice";
import { ResultStep } from "./result/result-step";
import { StackedTerm } from "./term";
import { TruthTableStep } from "./truth-table/truth-table-step";
import { STEPS, type Step, useWalk } from "./walk";

const VIEWS = { choose: ChooseStep, calibrate: CalibrateStep, table: TruthTableStep, result: ResultStep };

export function Steps(): ReactNode {
  const t = useTranslations("pathways.steps");
  const { saved, settings } = useWalk();
  const [opening] = useState<Step>(saved.settings.outcome ? "result" : "choose");
  const named = oneOf(useSearchParams().get("step") ?? "", STEPS);
  const isChosen = settings.outcome !== null && settings.conditions.length > 0;
  // Held until the reader moves on, or ticking a first condition would carry them off to a later step.
  const [heldBack, setHeldBack] = useState(false);
  if (!isChosen && !heldBack) setHeldBack(true);
  const step = heldBack ? "choose" : (named ?? opening);
  const [previous, next] = [STEPS[STEPS.indexOf(step) - 1], STEPS[STEPS.indexOf(step) + 1]];
  const top = useRef<HTMLElement>(null);
  const View = VIEWS[step];

  function go(to: Step): void {
    const url = new URL(location.href);
    url.searchParams.set("step", to);
    history.pushState(null, "", url);
    setHeldBack(false);
    top.current?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }

  return (
    <>
      <nav ref={top} tabIndex={-1} aria-label={t("label")} className="outline-none print:hidden">
        <ol className="grid grid-cols-2 gap-2 md:grid-cols-4">
          {STEPS.map((one, index) => (
            <li key={one} className="grid">
              <button
                type="button"
                aria-current={one === step ? "step" : undefined}
                disabled={index > 0 && !isChosen}
                data-testid={`step-${one}`}
                onClick={() => go(one)}
                className={clsx(
                  "flex items-center gap-2.5 rounded-xl border bg-surface px-3 py-2.5 text-left font-medium disabled:opacity-50",
                  one === step ? "border-accent ring-1 ring-accent" : "enabled:hover:bg-sunken",
                )}
              >
                <span
                  className={clsx(
                    "grid size-6 shrink-0 place-items-center rounded-full text-xs",
                    one === step ? "bg-accent text-on-accent" : "bg-sunken text-muted",
                  )}
                >
                  {index + 1}
                </span>
                <span className="min-w-0">
                  <StackedTerm known={t(`${one}.known`)}>{t(`${one}.name`)}</StackedTerm>
                </span>
              </button>
            </li>
          ))}
        </ol>
      </nav>
      {step !== "choose" && <GapsNotice />}
      <View />
      <div className="flex flex-wrap items-center gap-3 print:hidden">
        {previous && (
          <Button data-testid="previous-step" onClick={() => go(previous)}>
            <ArrowLeft />
            {t(`${previous}.name`)}
          </Button>
        )}
        <p className="grow text-right text-muted">{!isChosen && t("chooseFirst")}</p>
        {next && (
          <Button variant="primary" disabled={!isChosen} data-testid="next-step" onClick={() => go(next)}>
            {t(`${next}.name`)}
            <ArrowRight />
          </Button>
        )}
      </div>
    </>
  );
}
