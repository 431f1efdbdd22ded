import type { Outputs } from "@/api/trpc";
import type { Side } from "../walk";

export const SOLUTIONS = ["intermediate", "parsimonious", "complex"] as const;
export type SolutionName = (typeof SOLUTIONS)[number];

export type Result = Outputs["pathway"]["result"];
type Model = NonNullable<Result["present"]["analysis"]>["complex"]["models"][number];
export type Path = Model["terms"][number] & { core?: string[]; label: string };

/** The one model on show for the outcome, or for its absence. */
export type ShownModel = Omit<Model, "terms"> & {
  side: Side;
  paths: Path[];
  /** Its place among the solution's `count` models, from 1. */
  place: number;
  count: number;
  /** How the server is told which model is meant. */
  named: { negated: boolean; terms: string[] };
};

const LETTERS = { present: "A", absent: "B" };

/** Null where no row passed, or the search was stopped. */
export function shownModel(result: Result, side: Side, solution: SolutionName, wanted: string): ShownModel | null {
  const models: Model[] = result[side].analysis?.[solution].models ?? [];
  const place = models[Number(wanted) - 1] ? Number(wanted) : 1;
  const model = models[place - 1];
  if (!model) return null;
  const { terms, ...fit } = model;
  return {
    ...fit,
    side,
    place,
    count: models.length,
    paths: terms.map((term, index) => ({ ...term, label: `${LETTERS[side]}${index + 1}` })),
    named: { negated: side === "absent", terms: terms.map(({ term }) => term) },
  };
}
