import type { ShownAction } from "@teachline/domain/audit/actions";
import type { Access } from "@teachline/services/audit/record-access";
import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import type { AppRouter } from "./router";

type Inputs = inferRouterInputs<AppRouter>;
type Outputs = inferRouterOutputs<AppRouter>;
type Rules = {
  [Area in keyof Inputs & keyof Outputs]?: {
    [Name in keyof Inputs[Area] & keyof Outputs[Area]]?: (
      answer: Outputs[Area][Name],
      input: Inputs[Area][Name],
    ) => Access;
  };
};

const shown = (action: ShownAction, people: { id: number }[]): Access => ({
  action,
  personIds: people.map(({ id }) => id),
});

const ofTeacher =
  (action: ShownAction) =>
  (_: unknown, { teacherId }: { teacherId?: number }): Access => ({ action, personIds: teacherId ? [teacherId] : [] });

const ofRows =
  (action: ShownAction) =>
  ({ rows }: { rows: { teacher: { id: number } }[] }): Access =>
    shown(
      action,
      rows.map(({ teacher }) => teacher),
    );

/** Whose record each procedure's answer shows. A test fails for a query that is neither here nor declared to show none. */
const RULES: Rules = {
  teacher: {
    levels: ofTeacher("view.levels"),
    trajectory: ofTeacher("view.levels"),
    keywords: ofTeacher("view.keywords"),
    why: ofTeacher("view.explanations"),
    outlook: ofTeacher("view.explanations"),
    evidence: ofTeacher("view.evidence"),
  },
  dispute: { list: ofRows("list.disputes") },
  cohort: { teachers: ({ rows }) => shown("list.levels", rows) },
  feedbackReport: {
    read: ({ scope }) => shown("view.feedback", scope.teacher ? [scope.teacher] : []),
    rollUp: ({ rows }, { kind, teacherId }) =>
      teacherId
        ? shown("view.feedback", [{ id: teacherId }])
        : { action: "list.feedback", personIds: kind === "teachers" ? rows.flatMap(({ id }) => id ?? []) : [] },
    mentions: ofTeacher("view.feedback"),
    comments: ({ rows }, { teacherId }) => ({
      action: teacherId ? "view.feedback" : "list.comments",
      personIds: rows.flatMap((row) => row.teacherId ?? []),
    }),
  },
  campaign: {
    forms: ({ rows }) => ({ action: "list.responses", staffIds: rows.flatMap(({ staffId }) => staffId ?? []) }),
  },
  observation: {
    // A withdrawn sheet is no longer part of the teacher's record, and may have been about someone else.
    read: ({ teacher, withdrawn }) => shown("view.observation", withdrawn ? [] : [teacher]),
    ofUnit: ofRows("list.observations"),
    assignments: ofRows("list.visits"),
    teachersProgress: ({ rows }) => shown("list.visits", rows),
    observersProgress: ({ rows }) => shown("list.visits", rows),
    agreement: ({ observers }) => ({ action: "list.severity", staffIds: observers.map(({ rater }) => rater) }),
  },
  interview: {
    list: ({ rows }) => ofRows("list.interviews")({ rows: rows.filter(({ relation }) => relation === "reader") }),
  },
  assessment: { list: ofRows("list.submissions") },
  training: {
    plan: ofTeacher("view.plan"),
    needs: ({ teachers }) => shown("list.needs", teachers.rows),
    attendees: (attendees) => shown("list.attendance", attendees),
    hours: ({ rows }) => shown("list.hours", rows),
  },
  report: { teacher: ofTeacher("view.report"), teachers: ({ rows }) => shown("list.reports", rows) },
  people: { list: ({ rows }) => shown("list.people", rows) },
  accounts: { inspect: (_, { personId }) => ({ action: "view.account", personIds: [personId] }) },
  sso: { links: ({ rows }) => shown("list.accounts", rows) },
  erasure: { preview: (_, { personId }) => ({ action: "view.details", personIds: [personId] }) },
  merge: { preview: ({ kept, other }) => shown("view.details", [kept, other]) },
};

/** By the procedure's path. Each is given an answer, and the input as it was sent, which has passed its checks by then. */
export const SHOWN = new Map<string, (answer: unknown, input: unknown) => Access>(
  Object.entries(RULES).flatMap(([area, rules]) =>
    Object.entries(rules).map(([name, rule]) => [`${area}.${name}`, rule] as const),
  ),
);
