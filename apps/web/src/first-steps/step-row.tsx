import clsx from "clsx";
import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/ui/badge";
import { ButtonLink } from "@/ui/button";
import { linkTo } from "@/ui/link-to";
import type { FirstSteps } from "./use-first-steps";

type Step = FirstSteps["steps"][number];

const LINKS: Record<Step["id"], string> = {
  terms: "/settings",
  roster: "/data",
  notice: "/settings?tab=privacy",
  accounts: "/people?invite=everyone",
  teaching: "/data",
  logs: "/data?tab=feeds",
  selfAssessment: "/campaigns/new?audience=teachers",
  observations: "/observations?view=assignments",
  backups: "/settings?tab=backups",
};

export function StepRow({ step, number, isNext }: { step: Step; number: number; isNext: boolean }): ReactNode {
  const t = useTranslations("firstSteps");
  const { id, done, optional } = step;
  return (
    <li className="flex gap-3 py-3.5 last:pb-0" data-testid={`step-${id}`} data-done={done}>
      <span
        className={clsx(
          "grid size-7 shrink-0 place-items-center rounded-full font-medium text-xs",
          done ? "bg-positive-soft text-positive" : "bg-sunken text-muted",
        )}
      >
        {done ? <Check className="size-4" role="img" aria-label={t("done")} /> : number}
      </span>
      <div className="flex min-w-0 grow flex-wrap items-center gap-x-6 gap-y-2">
        <div className="min-w-0 grow basis-80">
          <h3 className={clsx("font-medium", done && "text-muted")}>
            {t(`${id}.title`)}
            {optional && <Badge className="ml-2">{t("optional")}</Badge>}
          </h3>
          <p className="text-muted">
            {t.rich(`${id}.text`, { sso: linkTo("/settings?tab=sign-in"), logs: linkTo("/data") })}
          </p>
        </div>
        <ButtonLink href={LINKS[id]} variant={isNext ? "primary" : "secondary"} size="small" className="sm:w-36">
          {t(`${id}.link`)}
        </ButtonLink>
      </div>
    </li>
  );
}
