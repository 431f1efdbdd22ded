import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { DraftControl } from "@/forms/draft/use-draft";
import { useFormat } from "@/i18n/use-format";
import { InstrumentSelect } from "@/instruments/instrument-select";
import { useSession } from "@/session/use-session";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Field, Input } from "@/ui/field";
import { Notice } from "@/ui/notice";
import { Partner } from "../today/assignment-row";
import type { OwnAssignment } from "../today/use-to-score";
import { type Sheet, showSheet } from "./sheet";
import { TeacherPicker } from "./teacher-picker";

type LessonCardProps = { draft: DraftControl<Sheet>; assignments: OwnAssignment[] };

/** Whose lesson, on which day and, for a drop-in, on which form. */
export function LessonCard({ draft, assignments }: LessonCardProps): ReactNode {
  const t = useTranslations("observations.sheet");
  const { facts } = useFormat();
  const { today } = useSession();
  const { assignment, teacher, instrument, day, answers } = draft.values;
  const assigned = assignments.find((one) => (assignment ? one.id === assignment.id : one.teacher.id === teacher?.id));
  const begun = Object.keys(answers).length > 0;
  return (
    <Card
      title={assignment ? teacher?.name : t("dropIn")}
      description={assignment && facts(assignment.course, assignment.class)}
      data-testid="lesson"
    >
      <div className="grid gap-4 sm:grid-cols-2">
        {!assignment && <TeacherPicker value={teacher} onChange={(chosen) => draft.edit({ teacher: chosen })} />}
        <Field label={t("day")}>
          <Input
            type="date"
            required
            max={today}
            value={day}
            onChange={(event) => draft.edit({ day: event.target.value })}
          />
        </Field>
        {!assignment && (
          <Field label={t("instrument")} hint={begun && t("instrumentFixed")}>
            <InstrumentSelect
              kind="observation"
              disabled={begun}
              value={instrument}
              onChange={(chosen) => draft.edit({ instrument: chosen })}
            />
          </Field>
        )}
      </div>
      {assignment && !assigned && (
        <Notice tone="warning" className="mt-4">
          {t("noLongerAssigned")}
        </Notice>
      )}
      {assignment && assigned?.partner && (
        <Notice tone="accent" className="mt-4">
          <Partner partner={assigned.partner} />
          <p>{t("scoreApart")}</p>
        </Notice>
      )}
      {!assignment && assigned && (
        <Notice tone="accent" className="mt-4">
          <p>{t("alsoAssigned", { course: assigned.course })}</p>
          <Button size="small" className="mt-2" onClick={() => showSheet(assigned.id)}>
            {t("openAssigned")}
          </Button>
        </Notice>
      )}
    </Card>
  );
}
