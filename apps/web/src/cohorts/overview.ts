import type { Outputs } from "@/api/trpc";

export type Overview = Outputs["cohort"]["overview"];
export type Group = Overview["groups"][number];
/** What is known alike of the whole cohort and of each group in it. */
export type Figures = Pick<Overview, "teachers" | "dimensions" | "coverage" | "trend">;
export type Distribution = Figures["dimensions"][number];
