import { sumBy } from "@teachline/domain/sum-by";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card } from "@/ui/card";
import { Notice } from "@/ui/notice";
import { Skeleton } from "@/ui/states";
import { AnswerView, Notes } from "../notes";
import { SideSwitch, useSide } from "../side-switch";
import { Term } from "../term";
import { useAnswer } from "../use-answer";
import { useWords } from "../use-words";
import { useWalk } from "../walk";
import { CutOffs } from "./cut-offs";
import { ExpectationsCard } from "./expectations-card";
import { TruthRows } from "./truth-rows";

export function TruthTableStep(): ReactNode {
  const t = useTranslations("pathways.table");
  const words = useWords();
  const { question, cases, settings } = useWalk();
  const [side] = useSide();
  const query = useAnswer("truthTable", { ...question, negated: side === "absent" }, { live: true });
  return (
    <>
      <Card
        title={<Term known={t("known")}>{t("title")}</Term>}
        description={t("description", { outcome: words.outcome(side) })}
        actions={<SideSwitch />}
      >
        <div className="flex flex-col gap-4">
          <CutOffs />
          <AnswerView query={query} skeleton={<Skeleton className="h-96" />}>
            {({ rows, problem, warnings }) => {
              const passing = rows.filter(({ status }) => status === "positive");
              return (
                <>
                  <Notice tone="accent" data-testid="effect">
                    {t("effect", {
                      passing: passing.length,
                      rows: rows.length,
                      held: sumBy(passing, (row) => row.cases.length),
                      cases: cases.length,
                      unseen: 2 ** settings.conditions.length - rows.length,
                    })}
                  </Notice>
                  <Notes notes={problem ? [problem] : []} tone="negative" />
                  <Notes notes={warnings} />
                  <TruthRows rows={rows} />
                </>
              );
            }}
          </AnswerView>
        </div>
      </Card>
      <ExpectationsCard />
    </>
  );
}
