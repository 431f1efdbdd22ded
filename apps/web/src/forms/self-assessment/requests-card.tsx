import { SELF_ASSESSMENT } from "@teachline/domain/instruments";
import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";

export type Request = Outputs["selfAssessment"]["requests"][number];

type RequestsCardProps = { requests: Request[]; chosen?: Request; onChoose: (id: number | undefined) => void };

/** What the teacher is asked to answer, and by when. */
export function RequestsCard({ requests, chosen, onChoose }: RequestsCardProps): ReactNode {
  const t = useTranslations("forms.self");
  const { day, facts } = useFormat();
  const open = requests.filter(({ status }) => status === "open");
  if (open.length === 0) return null;
  const toBuiltIn = chosen && chosen.instrument.id !== SELF_ASSESSMENT.id && (
    <Button variant="ghost" size="small" onClick={() => onChoose(undefined)} data-testid="built-in-form">
      {t("toBuiltIn")}
    </Button>
  );
  return (
    <Card title={t("asked")} actions={toBuiltIn}>
      <ul>
        {open.map(({ id, title, closesOn, answeredOn }) => (
          <li
            key={id}
            className="flex flex-wrap items-center gap-x-3 gap-y-1 border-t py-2.5 last:pb-0"
            data-testid="request"
          >
            <div className="min-w-0 grow basis-48">
              <p className="wrap-break-word font-medium">{title}</p>
              <p className="text-muted">{t("dueBy", { day: day(closesOn) })}</p>
            </div>
            {answeredOn && (
              <Badge tone="positive" data-testid="request-answered">
                <Check />
                {t("answeredOn", { day: day(answeredOn) })}
              </Badge>
            )}
            {id === chosen?.id ? (
              !answeredOn && <Badge tone="accent">{t("shownBelow")}</Badge>
            ) : (
              <Button
                size="small"
                aria-label={facts(t(answeredOn ? "answerAgain" : "answer"), title)}
                onClick={() => onChoose(id)}
              >
                {t(answeredOn ? "answerAgain" : "answer")}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
