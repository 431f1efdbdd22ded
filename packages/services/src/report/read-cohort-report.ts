import { select } from "@teachline/db/query";
import { frameworkById } from "@teachline/domain/frameworks";
import type { UnitFigures } from "@teachline/domain/report-figures";
import { sql } from "drizzle-orm";
import type { z } from "zod";
import type { Actor } from "../access/actor";
import { findUnitInDetail } from "../access/visibility";
import type { Context } from "../context";
import { id } from "../inputs";
import { byName } from "../people/name-order";
import { type ReportHeading, reportHeading, reportInput } from "./report-heading";
import { findReportTerm } from "./report-term";
import { type Lines, type Restatement, restatements, unitLines } from "./restatements";
import { blankingUndoneFeedback } from "./undone-feedback";
import { NO_UNIT_FIGURES, unitFigures } from "./unit-figures";

export const cohortReportInput = reportInput.extend({ unitId: id });

type UnitInTerm = { id: number; name: string; figures: UnitFigures };

export type CohortReport = ReportHeading &
  UnitInTerm & {
    /** The units directly below that had teachers, in name order. */
    below: UnitInTerm[];
    restatements: Restatement[];
  };

/** The figures are frozen if the term is closed. */
export async function readCohortReport(
  context: Context,
  actor: Actor,
  input: z.infer<typeof cohortReportInput>,
): Promise<CohortReport> {
  const top = await findUnitInDetail(context.db, actor, input.unitId);
  const { id: unitId, name } = top;
  const term = await findReportTerm(context, input.term);
  const framework = frameworkById(input.framework);
  const { dimensions } = framework;
  const heading = await reportHeading(
    context,
    term,
    sql`teacher_id in (select person_id from memberships join units on units.id = unit_id where ${unitId} = any(path))`,
  );
  const units = await select<{ id: number; name: string; frozen: UnitFigures | null }>(
    context.db,
    sql`select id, name, figures as frozen from units
        left join unit_reports on unit_id = id and term_id = ${term.closing?.id ?? null}
        where ${unitId} in (id, units.parent_id)`,
  );
  const current = await unitFigures(context, term, top, [framework], 1);
  const blankUndone = await blankingUndoneFeedback(context.db);
  const shown = term.closing ? new Map(units.map(({ id, frozen }) => [id, frozen && blankUndone(frozen)])) : current;

  const children = units.filter((unit) => unit.id !== unitId).sort(byName);
  function arrange(byUnit: Map<number, UnitFigures | null>): {
    figures: UnitFigures;
    below: UnitInTerm[];
    lines: Lines;
  } {
    const figures = byUnit.get(unitId) ?? NO_UNIT_FIGURES;
    const below = children.map((unit) => ({
      id: unit.id,
      name: unit.name,
      figures: byUnit.get(unit.id) ?? NO_UNIT_FIGURES,
    }));
    return { figures, below, lines: unitLines(figures, below, dimensions, term.days) };
  }
  const { figures, below, lines } = arrange(shown);
  return {
    ...heading,
    id: unitId,
    name,
    figures,
    below: below.filter((unit) => unit.figures.teachers > 0),
    restatements: restatements(lines, arrange(current).lines),
  };
}
