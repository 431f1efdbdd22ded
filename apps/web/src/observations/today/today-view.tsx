import { addDays } from "@teachline/domain/calendar";
import { ClipboardCheck, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useInstrument } from "@/forms/instrument/use-instrument";
import { useSession } from "@/session/use-session";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { useOutbox } from "../outbox/use-outbox";
import { ObservationSheet } from "../sheet/observation-sheet";
import { DROP_IN, showSheet } from "../sheet/sheet";
import { AssignmentRow, useHasDraft } from "./assignment-row";
import { type OwnAssignment, useToScore, useUsualInstrument } from "./use-to-score";

const SOON_DAYS = 7;

/** What the observer has to score, or with `sheet` one of its sheets. */
export function TodayView({ sheet }: { sheet: string }): ReactNode {
  const t = useTranslations("observations.today");
  const query = useToScore();
  // Fetched now, while there is a connection.
  useInstrument(useUsualInstrument());
  return (
    <QueryView query={query.data ? { ...query, error: null } : query}>
      {(toScore) =>
        sheet ? (
          <ObservationSheet key={sheet} name={sheet} toScore={toScore} />
        ) : (
          <>
            {query.error ? <Notice>{t("stale")}</Notice> : null}
            <Assignments assignments={toScore.assignments} />
          </>
        )
      }
    </QueryView>
  );
}

function Assignments({ assignments }: { assignments: OwnAssignment[] }): ReactNode {
  const t = useTranslations("observations.today");
  const { today } = useSession();
  const { unsent } = useOutbox();
  const dropInBegun = useHasDraft(DROP_IN);
  const open = assignments.filter(({ id }) => !unsent.some(({ values }) => values.assignment?.id === id));
  const groupOf = ({ state, dueOn }: OwnAssignment): string =>
    state === "overdue" ? state : dueOn <= addDays(today, SOON_DAYS) ? "soon" : "later";
  return (
    <>
      <Button className="min-h-11 sm:self-start" data-testid="drop-in" onClick={() => showSheet(DROP_IN)}>
        <Plus />
        {t(dropInBegun ? "continueDropIn" : "dropIn")}
      </Button>
      {open.length === 0 && (
        <Card>
          <EmptyState icon={ClipboardCheck} title={t("none")}>
            {t("noneText")}
          </EmptyState>
        </Card>
      )}
      {(["overdue", "soon", "later"] as const).map((group) => {
        const rows = open.filter((one) => groupOf(one) === group);
        return (
          rows.length > 0 && (
            <Card key={group} title={t(group, { count: rows.length })} data-testid={`assignments-${group}`}>
              <ul>
                {rows.map((assignment) => (
                  <AssignmentRow key={assignment.id} assignment={assignment} />
                ))}
              </ul>
            </Card>
          )
        );
      })}
    </>
  );
}
