import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card } from "@/ui/card";
import { Skeleton } from "@/ui/states";
import { AnswerView, Notes } from "../notes";
import { Term } from "../term";
import { useAnswer } from "../use-answer";
import { useWalk } from "../walk";
import { CalibrationCard } from "./calibration-card";

export function CalibrateStep(): ReactNode {
  const t = useTranslations("pathways.calibrate");
  const { question, columns } = useWalk();
  const query = useAnswer("calibration", question, { live: true });
  return (
    <>
      <Card title={<Term known={t("known")}>{t("title")}</Term>}>
        <div className="-mt-2 grid gap-x-8 gap-y-2 lg:grid-cols-2">
          <p>{t("description")}</p>
          <p>{t("advice")}</p>
        </div>
      </Card>
      <AnswerView query={query} skeleton={<Skeleton className="h-96" />}>
        {(view) => (
          <>
            <Notes notes={view.problems} tone="negative" />
            <div className="grid gap-4 lg:grid-cols-2">
              {columns.map((column) => {
                const calibrated = view.columns.find(({ key }) => key === column.key);
                return calibrated && <CalibrationCard key={column.key} column={column} calibrated={calibrated} />;
              })}
            </div>
          </>
        )}
      </AnswerView>
    </>
  );
}
