import type { Day } from "@teachline/domain/calendar";
import { SOURCES } from "@teachline/domain/evidence";
import type { Dimension } from "@teachline/domain/frameworks";
import {
  changeOver,
  type FeedbackFigure,
  type TeacherFigures,
  type UnitFigures,
} from "@teachline/domain/report-figures";

/** A tenth of a point is the least that a report shows. Scoring the same evidence again moves a level by far less. */
const LEAST_DIFFERENCE = 0.095;

/** One figure, with the two ends of its range if it has one. Null is "not enough evidence". */
type Value = number[] | null;

type Line = {
  figure: "level" | "mean" | "median" | "change" | "feedback" | Count;
  /** The id of a dimension or a source, or a campaign's title. */
  about?: string;
  /** Set for a figure of the chart, which is listed only if no other explains it. */
  day?: Day;
  /** Set for a unit below the report's own. */
  unit?: string;
};
type Count = "ratings" | "sittings" | "teachers" | "withLevel" | "coverage" | "responses";

/** A figure that today's recomputation gives otherwise than the closed term did. */
export type Restatement = Line & { frozen: Value; current: Value };

/** By a key that names the same figure in the frozen and the current report. */
export type Lines = Map<string, Line & { value: Value }>;

export function restatements(frozen: Lines, current: Lines): Restatement[] {
  const differing = [...new Map([...frozen, ...current])].flatMap(([key, { value, ...line }]) => {
    const [was, is] = [frozen.get(key)?.value ?? null, current.get(key)?.value ?? null];
    const same =
      was && is ? was.every((one, place) => Math.abs(one - (is[place] as number)) < LEAST_DIFFERENCE) : was === is;
    return same ? [] : [{ ...line, frozen: was, current: is }];
  });
  const headlines = differing.filter(({ day }) => !day);
  return headlines.length > 0 ? headlines : differing;
}

export function teacherLines(figures: TeacherFigures, dimensions: Dimension[], days: Day[]): Lines {
  const lines: Lines = new Map();
  for (const { id: about } of dimensions) {
    const levels = figures.levels[about] ?? [];
    add(lines, { figure: "level", about }, levels.at(-1));
    add(lines, { figure: "change", about }, changeOver(levels));
    add(lines, { figure: "ratings", about }, figures.ratings[about] ?? 0);
    for (const [place, day] of days.entries()) add(lines, { figure: "level", about, day }, levels[place]);
  }
  for (const about of SOURCES) add(lines, { figure: "sittings", about }, figures.sittings[about] ?? 0);
  addFeedback(lines, figures.feedback);
  return lines;
}

export function unitLines(
  figures: UnitFigures,
  below: { name: string; figures: UnitFigures }[],
  dimensions: Dimension[],
  days: Day[],
): Lines {
  const lines: Lines = new Map();
  function addRow({ teachers, coverage, dimensions: spreads }: UnitFigures, unit?: string): void {
    add(lines, { figure: "teachers", unit }, teachers);
    add(lines, { figure: "coverage", about: "rated", unit }, coverage.rated ?? 0);
    for (const { id: about } of dimensions) {
      add(lines, { figure: "mean", about, unit }, spreads[about]?.mean);
      add(lines, { figure: "change", about, unit }, spreads[about]?.change);
      add(lines, { figure: "withLevel", about, unit }, spreads[about]?.count ?? 0);
    }
  }
  addRow(figures);
  for (const { id: about } of dimensions) {
    const { percentiles, trend = [] } = figures.dimensions[about] ?? {};
    add(lines, { figure: "median", about }, percentiles && [percentiles[2], percentiles[1], percentiles[3]]);
    for (const [place, day] of days.entries()) add(lines, { figure: "mean", about, day }, trend[place]);
  }
  add(lines, { figure: "sittings" }, figures.sittings);
  for (const about of SOURCES) add(lines, { figure: "coverage", about }, figures.coverage[about] ?? 0);
  addFeedback(lines, figures.feedback);
  for (const unit of below) addRow(unit.figures, unit.name);
  return lines;
}

function addFeedback(lines: Lines, feedback: FeedbackFigure[]): void {
  for (const { campaignId, unitId, title: about, responses, score } of feedback) {
    lines.set(`feedback ${campaignId} ${unitId}`, { figure: "feedback", about, value: score });
    lines.set(`responses ${campaignId} ${unitId}`, { figure: "responses", about, value: [responses] });
  }
}

function add(lines: Lines, line: Line, value: number | Value | undefined): void {
  lines.set(JSON.stringify(line), { ...line, value: typeof value === "number" ? [value] : (value ?? null) });
}
