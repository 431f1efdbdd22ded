import { useMutation } from "@tanstack/react-query";
import { targetName } from "@teachline/domain/targets";
import { Target } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { useFormat } from "@/i18n/use-format";
import { LevelBar } from "@/levels/level-bar";
import { useSession } from "@/session/use-session";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { ConfirmButton } from "@/ui/confirm";
import { DialogButton } from "@/ui/dialog-button";
import { EmptyState } from "@/ui/states";
import type { Plan } from "../use-training";
import { GoalForm } from "./goal-form";

type Goal = Plan["goals"][number];

function Progress({ estimate, level, startLevel, setOn }: Goal): ReactNode {
  const t = useTranslations();
  const format = useFormat();
  const now =
    estimate && t("training.goals.now", { level: format.level(estimate.level), range: format.interval(estimate) });
  const since =
    estimate &&
    startLevel !== null &&
    t("training.goals.since", { change: format.change(estimate.level - startLevel), day: format.day(setOn) });
  return (
    <>
      <div className="relative my-1.5">
        <LevelBar estimate={estimate} />
        <Target
          className="absolute -top-0.5 size-4 -translate-x-1/2 rounded-full bg-surface"
          style={{ left: `${level}%` }}
        />
      </div>
      <p className="text-muted text-xs">{format.facts(now ?? t("common.notEnoughEvidence"), since)}</p>
    </>
  );
}

function GoalRow({ goal, own }: { goal: Goal; own: boolean }): ReactNode {
  const t = useTranslations("training");
  const format = useFormat();
  const { today } = useSession();
  const remove = useMutation(useTRPC().training.deleteGoal.mutationOptions(useSaved(t("saved"))));
  const name = format.text(targetName(goal.target));
  const reached = goal.estimate !== null && Math.round(goal.estimate.level) >= goal.level;
  return (
    <li className="flex min-w-0 flex-col gap-1 rounded-lg border p-3" data-testid={`goal-${goal.target}`}>
      <h3 className="flex flex-wrap items-center gap-x-2 font-semibold">
        {name}
        {own && <Badge>{t(goal.shared ? "goals.shared" : "goals.private")}</Badge>}
        {reached && <Badge tone="positive">{t("goals.reached")}</Badge>}
        {!reached && goal.dueOn < today && <Badge tone="warning">{t("goals.overdue")}</Badge>}
      </h3>
      <p>{t("goals.aim", { level: format.level(goal.level), day: format.day(goal.dueOn) })}</p>
      {goal.progressPrivate ? (
        <p className="text-muted text-xs">{t("goals.progressPrivate")}</p>
      ) : (
        <Progress {...goal} />
      )}
      {own && (
        <div className="mt-1 flex gap-2">
          <DialogButton label={t("edit")} title={name}>
            {(close) => <GoalForm goal={goal} onDone={close} />}
          </DialogButton>
          <ConfirmButton
            size="small"
            variant="danger"
            label={t("delete")}
            testId="delete-goal"
            mutation={remove}
            onConfirm={() => remove.mutate({ id: goal.id })}
          >
            {t("goals.deleteConfirm", { target: name })}
          </ConfirmButton>
        </div>
      )}
    </li>
  );
}

export function GoalsCard({ goals, own }: { goals: Goal[]; own: boolean }): ReactNode {
  const t = useTranslations("training.goals");
  const add = own && (
    <DialogButton label={t("add")} data-testid="add-goal">
      {(close) => <GoalForm taken={goals.map(({ target }) => target)} onDone={close} />}
    </DialogButton>
  );
  return (
    <Card title={t(own ? "title" : "sharedTitle")} description={own && t("description")} actions={add}>
      {goals.length === 0 && (
        <EmptyState icon={Target} title={t("none")}>
          {t("noneAdvice")}
        </EmptyState>
      )}
      <ul className="grid gap-3 empty:hidden md:grid-cols-2">
        {goals.map((goal) => (
          <GoalRow key={goal.id} goal={goal} own={own} />
        ))}
      </ul>
    </Card>
  );
}
