import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { byIndicator, type IndicatorCount, type Standing } from "@teachline/domain/indicator-coverage";
import type { Classification, Indicator } from "@teachline/domain/indicators";
import { sumBy } from "@teachline/domain/sum-by";
import type { ModelLabel } from "@teachline/domain/text-models";
import { sql } from "drizzle-orm";
import type { Results } from "./results";

export type Tally = {
  analysisId: number;
  model: ModelLabel | null;
  /** False while only the first part of the document has results. */
  isWhole: boolean;
  indicators: Record<Indicator, IndicatorCount>;
  /** `read` is `counted`, `uncertain` and `none` together. `reviewed` ones are among `counted` and `none`. */
  sentences: Record<"read" | "counted" | "uncertain" | "none" | "reviewed" | "tooShort" | "otherLanguage", number>;
};

type Row = {
  label: Indicator | null;
  standing: Standing;
  skipped: Classification["skipped"] | null;
  count: number;
  different: number;
};

export async function tally(db: Database, { analysis, sentences }: Results): Promise<Tally> {
  const rows = await select<Row>(
    db,
    sql`select label, standing, detail ->> 'skipped' as skipped, count(*)::int as count,
        (count(distinct text collate "C") filter (where label is not null))::int as different
      from ${sentences} group by 1, 2, 3`,
  );
  const total = (isIn: (row: Row) => boolean, of: "count" | "different" = "count"): number =>
    sumBy(rows.filter(isIn), (row) => row[of]);
  const counts = ({ label, standing }: Row): boolean => label !== null && standing !== "uncertain";
  const isUncertain = ({ label, standing }: Row): boolean => label !== null && standing === "uncertain";
  return {
    analysisId: analysis.id,
    model: analysis.model,
    isWhole: analysis.status === "finished",
    indicators: byIndicator((indicator) => ({
      counted: total((row) => row.label === indicator && counts(row)),
      different: total((row) => row.label === indicator && counts(row), "different"),
      uncertain: total((row) => row.label === indicator && isUncertain(row)),
    })),
    sentences: {
      read: total(({ standing }) => standing !== "unread"),
      counted: total(counts),
      uncertain: total(isUncertain),
      none: total(({ label, standing }) => label === null && standing !== "unread"),
      reviewed: total(({ standing }) => standing === "reviewed"),
      tooShort: total(({ standing, skipped }) => standing === "unread" && skipped !== "other-language"),
      otherLanguage: total(({ standing, skipped }) => standing === "unread" && skipped === "other-language"),
    },
  };
}
