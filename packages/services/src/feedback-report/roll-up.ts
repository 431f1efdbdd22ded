import type { Database } from "@teachline/db/connect";
import { integers, prepared } from "@teachline/db/query";
import { ROLL_UP_PAGE_SIZE } from "@teachline/domain/paging";
import { sumBy } from "@teachline/domain/sum-by";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../access/actor";
import type { Context } from "../context";
import { page, searchText } from "../inputs";
import { type Page, pageByName } from "../people/search";
import { compareWithUnit, type Verdict } from "./compare";
import { type Asked, NO_ROWS, type Result, type Rows, splitRows } from "./filing";
import { feedbackScopeInput, openScope, type Scope, topsFollowed } from "./open-scope";
import { type Score, scoreOf } from "./score";
import { unitFigures } from "./unit-figures";

export const rollUpInput = feedbackScopeInput.extend({
  /** `units` are those directly below the report's. */
  kind: z.enum(["units", "teachers", "courses"]),
  search: searchText,
  page,
  /** Every row, for a download or for printing. */
  all: z.boolean().default(false),
});
type Input = z.infer<typeof rollUpInput>;

export type Turnout = {
  /** How many responses stand behind the figures. */
  responses: number;
  /** The share of the students asked who answered with a code, withheld answers included; null for an import. */
  rate: number | null;
};

/** A course has no `id`, and only a teacher has a `staffId`. */
type Subject = { id: number | null; staffId: string | null; name: string };

/** `score` is null with too few responses. `verdict` compares a teacher with their unit. */
export type RollUpRow = Subject & Turnout & { score: Score | null; verdict: Verdict | null };

export function turnoutOf(results: Result[], forms: Asked[]): Turnout {
  const expected = sumBy(forms, (form) => form.expected);
  return {
    responses: sumBy(results, (result) => result.responses),
    rate: expected > 0 ? sumBy(forms, (form) => form.verified) / expected : null,
  };
}

/** A report's units, teachers or courses, in name order. Only those of the page are scored. */
export async function readRollUp(context: Context, actor: Actor, input: Input): Promise<Page<RollUpRow>> {
  const scope = await openScope(context, actor, input);
  const { subjects, rowsOf } = scope.campaign.closed ? await LISTS[input.kind](scope, context.db) : NOBODY;
  const sought = input.search.toLowerCase();
  const matching = sought
    ? subjects.filter(({ name, staffId }) => `${name} ${staffId ?? ""}`.toLowerCase().includes(sought))
    : subjects;
  const shown = pageByName(matching, input.page, input.all ? matching.length + 1 : ROLL_UP_PAGE_SIZE);
  const figures = input.kind === "teachers" && !scope.unverified ? unitFigures(scope) : null;
  const rows = shown.rows.map((subject): RollUpRow => {
    const { results, forms } = within(scope, rowsOf(subject) ?? NO_ROWS);
    const sample = scope.all.overall(results);
    const around = sample && figures?.around(results);
    const verdict = around ? compareWithUnit(sample, around.sample, scope.all.spread).verdict : null;
    return { ...subject, ...turnoutOf(results, forms), score: sample && scoreOf(sample), verdict };
  });
  return { ...shown, rows };
}

/** `rowsOf` may also give rows that lie outside the scope. */
type List = { subjects: Subject[]; rowsOf(subject: Subject): Rows | undefined };

const NOBODY: List = { subjects: [], rowsOf: () => undefined };

const LISTS: Record<Input["kind"], (scope: Scope, db: Database) => Promise<List>> = {
  async units(scope) {
    const { unit, units, campaign, teacherId } = scope;
    if (teacherId !== null) return NOBODY;
    const below = unit
      ? [...units.values()].filter(({ parentId }) => parentId === unit.id)
      : topsFollowed(units, campaign.unitId);
    const belowIds = new Set(below.map(({ id }) => id));
    const parts = splitRows(scope, ({ unitId }) => units.get(unitId)?.path.find((id) => belowIds.has(id)) ?? null);
    const listed = new Set(keysWithin(scope, parts));
    const subjects = below.flatMap(({ id, name }) => (listed.has(id) ? { id, staffId: null, name } : []));
    return { subjects, rowsOf: ({ id }) => parts.get(id) };
  },
  async teachers(scope, db) {
    if (scope.teacherId !== null || scope.onlyPools) return NOBODY;
    const parts = scope.all.byTeacher;
    return { subjects: await loadNames(db, keysWithin(scope, parts)), rowsOf: ({ id }) => parts.get(id) };
  },
  async courses(scope) {
    if (scope.course !== null) return NOBODY;
    const parts = scope.teacherId === null ? scope.all.byCourse : splitRows(scope, ({ course }) => course);
    const subjects = keysWithin(scope, parts).map((name) => ({ id: null, staffId: null, name }));
    return { subjects, rowsOf: ({ name }) => parts.get(name) };
  },
};

/** Nobody was asked for the answers that came without a code, so their report has no forms. */
function within({ holds, unverified }: Scope, { results, forms }: Rows): Rows {
  return {
    results: results.filter((result) => result.counted !== unverified && holds(result)),
    forms: unverified ? [] : forms.filter(holds),
  };
}

/** Those for which `within` would leave any row. */
function keysWithin<Key>({ holds, unverified }: Scope, parts: Map<Key | null, Rows>): Key[] {
  const isShown = (result: Result): boolean => result.counted !== unverified && holds(result);
  const keys: Key[] = [];
  for (const [key, { results, forms }] of parts) {
    if (key !== null && ((!unverified && forms.some(holds)) || results.some(isShown))) keys.push(key);
  }
  return keys;
}

export type Named = { id: number; staffId: string; name: string };

export function loadNames(db: Database, personIds: number[]): Promise<Named[]> {
  return prepared<Named>(
    db,
    sql`select id, staff_id as "staffId", name from people where id = any(${integers(personIds)})`,
  );
}
