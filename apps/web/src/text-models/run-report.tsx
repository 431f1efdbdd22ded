import type { EntityType } from "@teachline/domain/entities";
import { ENTITY_NAMES } from "@teachline/domain/entity-names";
import { INDICATOR_NAMES } from "@teachline/domain/indicator-names";
import type { Indicator } from "@teachline/domain/indicators";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { withInterval } from "@/models/numbers";
import { Table, Td, Th } from "@/ui/table";
import { ClassTable, points } from "./class-table";
import { ConfusionMatrix } from "./confusion-matrix";

type Gain = { mean: number; low: number; high: number };
type Summary = { texts: number; before: number; after: number; gain: Gain };

export function RunReport({ run }: { run: Outputs["textModel"]["run"] }): ReactNode {
  const t = useTranslations("textModels.report");
  const format = useFormat();
  if (!run.report) return null;
  if (run.task === "entities") {
    const { corrections, rehearsal } = run.report;
    const summary = ({ texts, inUse, candidate, gain }: typeof corrections): Summary => ({
      texts,
      before: inUse.f1,
      after: candidate.f1,
      gain,
    });
    const rows = corrections.byType.map(({ type, inUse, candidate }) => ({
      ...candidate,
      name: format.text(ENTITY_NAMES[type as EntityType]),
      support: candidate.labelled,
      f1Before: inUse.f1,
    }));
    return (
      <>
        <Gains measure="f1" corrections={summary(corrections)} rehearsal={rehearsal && summary(rehearsal)} />
        <ClassTable title={t("byType")} heading={t("type")} rows={rows} />
      </>
    );
  }
  const { corrections, rehearsal } = run.report;
  const summary = ({ inUse, candidate, gain }: typeof corrections): Summary => ({
    texts: inUse.rows,
    before: inUse.accuracy,
    after: candidate.accuracy,
    gain,
  });
  const rows = corrections.candidate.classes.map((scores, at) => ({
    ...scores,
    code: scores.label ?? t("none"),
    name: scores.label ? `${scores.label} ${format.text(INDICATOR_NAMES[scores.label as Indicator])}` : t("none"),
    f1Before: corrections.inUse.classes[at]?.f1 ?? 0,
  }));
  return (
    <>
      <Gains measure="accuracy" corrections={summary(corrections)} rehearsal={rehearsal && summary(rehearsal)} />
      <ClassTable title={t("byIndicator")} heading={t("indicator")} rows={rows} />
      <ConfusionMatrix classes={rows} counts={corrections.candidate.confusion} />
    </>
  );
}

type GainsProps = { measure: "f1" | "accuracy"; corrections: Summary; rehearsal: Summary | null };

function Gains({ measure, ...heldOut }: GainsProps): ReactNode {
  const t = useTranslations("textModels.report");
  const format = useFormat();
  const inPoints = ({ mean, low, high }: Gain): Gain => ({ mean: 100 * mean, low: 100 * low, high: 100 * high });
  return (
    <div>
      <Table label={t("heldOut")} className="whitespace-nowrap" data-testid="gains">
        <thead>
          <tr>
            <Th>{t("heldOut")}</Th>
            {[t("texts"), t("before", { measure: t(measure) }), t("after", { measure: t(measure) }), t("gain")].map(
              (heading) => (
                <Th key={heading} numeric>
                  {heading}
                </Th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {(["corrections", "rehearsal"] as const).map((name) => {
            const one = heldOut[name];
            return (
              one && (
                <tr key={name}>
                  <Th scope="row">{t(name)}</Th>
                  <Td numeric>{format.count(one.texts)}</Td>
                  <Td numeric>{points(one.before)}</Td>
                  <Td numeric>{points(one.after)}</Td>
                  <Td numeric>{withInterval(inPoints(one.gain))}</Td>
                </tr>
              )
            );
          })}
        </tbody>
      </Table>
      <p className="mt-2 max-w-3xl text-muted text-xs">{t("rule")}</p>
    </div>
  );
}
