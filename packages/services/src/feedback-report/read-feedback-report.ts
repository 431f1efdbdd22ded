import type { Day } from "@teachline/domain/calendar";
import type { Text } from "@teachline/domain/form/form";
import { sumBy } from "@teachline/domain/sum-by";
import { type Term, termOf } from "@teachline/domain/terms";
import type { Actor } from "../access/actor";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import {
  type ChoiceFigures,
  describeChoices,
  describeGroups,
  describeNumbers,
  type GroupTable,
  type NumberFigures,
} from "./describe-questions";
import { describeRatings, type RatingFigures } from "./describe-ratings";
import { talliesOf } from "./filing";
import { isPooled, openScope, type Scope, type ScopeInput } from "./open-scope";
import {
  compareScopeWithLastTerm,
  compareScopeWithUnit,
  type TermComparison,
  type UnitComparison,
} from "./read-comparisons";
import { loadNames, type Named, type Turnout, turnoutOf } from "./roll-up";
import { type Score, scoreOf } from "./score";
import { addTallies } from "./sum-tallies";
import { type CommentSummary, summariseComments } from "./summarise-comments";
import { unitFigures } from "./unit-figures";

export type FeedbackFigures = RatingFigures & {
  /** Null if the form has no ratings, or too few students gave any. */
  overall: Score | null;
  comparedWithUnit: UnitComparison | null;
  comparedWithLastTerm: TermComparison | null;
  groups: GroupTable[];
  choices: ChoiceFigures[];
  numbers: NumberFigures[];
  comments: CommentSummary | null;
};

/** Plain JSON. It holds no comment, so a copy of it keeps none that a moderator takes back. */
export type FeedbackReport = {
  campaign: {
    id: number;
    title: string;
    audience: "classes" | "students";
    instrument: Text;
    term: Term;
    opensOn: Day;
    closesOn: Day;
    closed: boolean;
    imported: boolean;
  };
  /** `units` leads from the widest that the reader follows down to the report's own, or to the teacher's. */
  scope: { units: { id: number; name: string }[]; teacher: Named | null; course: string | null; unverified: boolean };
  turnout: Turnout & {
    asked: number;
    answered: number;
    /** Those of `responses` that came without a code. */
    unverified: number;
    /** The responses of the report on unverified answers. */
    apart: number;
  };
  /** Null while the campaign is open, and with too few responses. */
  figures: FeedbackFigures | null;
};

/** Every figure comes from sums of whole results, each of five or more students, and never from an answer. */
export async function readFeedbackReport(context: Context, actor: Actor, input: ScopeInput): Promise<FeedbackReport> {
  const scope = await openScope(context, actor, input);
  const { campaign, all, results, forms, apart, teacherId, course, unverified } = scope;
  const { id, title, audience, opensOn, closesOn, closed, imported } = campaign;
  const { termStartMonths } = await readSettings(context);
  const term = termOf(campaign.term, termStartMonths);
  const [teacher = null] = teacherId === null ? [] : await loadNames(context.db, [teacherId]);
  return {
    campaign: { id, title, audience, instrument: all.form.title, term, opensOn, closesOn, closed, imported },
    scope: { units: trailOf(scope), teacher, course, unverified },
    turnout: {
      ...turnoutOf(results, forms),
      asked: sumBy(forms, (form) => form.expected),
      answered: sumBy(forms, (form) => form.verified),
      unverified: sumBy(results, (result) => result.unverified),
      apart,
    },
    figures: results.length > 0 ? await readFigures(context, scope, termStartMonths) : null,
  };
}

async function readFigures(context: Context, scope: Scope, termStartMonths: number[]): Promise<FeedbackFigures> {
  const { form, overall } = scope.all;
  const tally = addTallies(talliesOf(scope.results));
  const responses = sumBy(scope.results, (result) => result.responses);
  const sample = overall(scope.results);
  const compared = scope.unverified ? null : sample;
  return {
    overall: sample && scoreOf(sample),
    comparedWithUnit: compared && compareScopeWithUnit(scope, unitFigures(scope), compared),
    comparedWithLastTerm: compared && (await compareScopeWithLastTerm(context, scope, compared, termStartMonths)),
    ...describeRatings(form, tally),
    groups: isPooled(scope) ? [] : describeGroups(form, tally, responses),
    choices: describeChoices(form, tally),
    numbers: describeNumbers(form, tally),
    comments: await summariseComments(context.db, scope),
  };
}

function trailOf({ campaign, unit, units, teacherId, results, forms }: Scope): FeedbackReport["scope"]["units"] {
  const last = teacherId === null ? unit : units.get((results[0] ?? forms[0])?.unitId ?? 0);
  return (last?.path ?? []).flatMap((id) => {
    const step = units.get(id);
    return step?.followed && (step === unit || step.path.includes(campaign.unitId)) ? { id, name: step.name } : [];
  });
}
