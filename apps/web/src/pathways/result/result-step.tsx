import { SEARCH_LIMITS } from "@teachline/domain/pathways";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { oneOf, useUrlFilters } from "@/browser/use-url-filters";
import { PrintButton } from "@/documents/print-button";
import { Notice } from "@/ui/notice";
import { Segmented } from "@/ui/segmented";
import { Skeleton } from "@/ui/states";
import { FewCasesNotice } from "../choose/variables-cards";
import { AnswerView } from "../notes";
import { SideSwitch, useSide } from "../side-switch";
import { StackedTerm } from "../term";
import { useAnswer } from "../use-answer";
import { SIDES, useWalk } from "../walk";
import { ConfigurationChart } from "./configuration-chart";
import { JsonDownload } from "./json-download";
import { MethodCard } from "./method-card";
import { NearestCard } from "./nearest-card";
import { NecessityCard } from "./necessity-card";
import { PathsCard } from "./paths-card";
import { PlotsCard } from "./plots-card";
import { RobustnessCard } from "./robustness-card";
import { type Result, SOLUTIONS, shownModel } from "./shown-model";

export function ResultStep(): ReactNode {
  const t = useTranslations("pathways.result");
  const query = useAnswer("result", useWalk().question);
  const searching = (
    <>
      <p className="mb-3 text-muted">{t("searching", { seconds: (2 * SEARCH_LIMITS.timeMs) / 1000 })}</p>
      <Skeleton className="h-96" />
    </>
  );
  return (
    <AnswerView query={query} skeleton={searching}>
      {(result) => <ResultView result={result} />}
    </AnswerView>
  );
}

function ResultView({ result }: { result: Result }): ReactNode {
  const t = useTranslations("pathways.result");
  const { cases, settings } = useWalk();
  const [filters, setFilters] = useUrlFilters({ solution: "intermediate", present: "1", absent: "1" });
  const solution = oneOf(filters.solution, SOLUTIONS) ?? "intermediate";
  const [side] = useSide();
  const models = {
    present: shownModel(result, "present", solution, filters.present),
    absent: shownModel(result, "absent", solution, filters.absent),
  };
  const found = SIDES.flatMap((one) => models[one] ?? []);
  const closer = models[side] ?? found[0];
  const options = SOLUTIONS.map((value) => ({
    value,
    label: (
      <span className="py-1">
        <StackedTerm known={t(`solutions.${value}.known`)}>{t(`solutions.${value}.name`)}</StackedTerm>
      </span>
    ),
  }));
  return (
    <>
      <Notice data-testid="associations">{t("associations")}</Notice>
      <FewCasesNotice cases={cases.length} conditions={settings.conditions.length} />
      <div className="flex flex-wrap items-center gap-2 print:hidden">
        <Segmented
          label={t("solution")}
          options={options}
          value={solution}
          onChange={(next) => setFilters({ solution: next, present: "1", absent: "1" })}
          testId="solution"
          className="mr-auto max-sm:w-full max-sm:*:basis-0 max-sm:*:px-1"
        />
        <JsonDownload result={result} />
        <PrintButton />
      </div>
      <p className="max-w-3xl text-muted">{t(`solutions.${solution}.text`)}</p>
      {SIDES.map((one) => (
        <PathsCard
          key={one}
          side={one}
          result={result}
          solution={solution}
          model={models[one]}
          onChoose={(place) => setFilters({ [one]: place })}
        />
      ))}
      {found.length > 0 && <ConfigurationChart models={found} hasCore={solution === "intermediate"} />}
      <NecessityCard necessity={result.necessity} />
      {closer && (
        <>
          <PlotsCard key={closer.named.terms.join()} model={closer} actions={found.length > 1 && <SideSwitch />} />
          <RobustnessCard model={closer} solution={solution} actions={found.length > 1 && <SideSwitch />} />
        </>
      )}
      {models.present && <NearestCard model={models.present} />}
      <MethodCard result={result} />
    </>
  );
}
