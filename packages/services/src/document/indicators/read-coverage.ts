import { integers, select } from "@teachline/db/query";
import { INDICATORS, type Indicator } from "@teachline/domain/indicators";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import { documentIdInput } from "../find-document";
import { loadSections } from "../read-document";
import { type Chapter, type Division, divide } from "./chapters";
import { COUNTS, findResults } from "./results";
import { type Tally, tally } from "./tally";

export const heatMapInput = documentIdInput.extend({ level: z.int().min(0).max(20).optional() });

/** `counted` and `uncertain` are in the order of `INDICATORS`. */
export type ChapterCounts = Chapter & { read: number; counted: number[]; uncertain: number[] };
export type HeatMap = Omit<Division, "chapters"> & { chapters: ChapterCounts[] };

export async function readCoverage(
  context: Context,
  actor: Actor,
  { documentId }: z.infer<typeof documentIdInput>,
): Promise<Tally> {
  return tally(context.db, await findResults(context, actor, documentId));
}

export async function readHeatMap(
  context: Context,
  actor: Actor,
  input: z.infer<typeof heatMapInput>,
): Promise<HeatMap> {
  const { document, sentences } = await findResults(context, actor, input.documentId);
  const division = divide(await loadSections(context.db, document.id), document.passageCount, input.level);
  const starts = [...new Set([0, ...division.chapters.map(({ from }) => from)])];
  const cells = await select<{ bucket: number; label: Indicator | null; counts: boolean; count: number }>(
    context.db,
    sql`select width_bucket(position, ${integers(starts)}) as bucket, label, ${COUNTS} as counts, count(*)::int as count
      from ${sentences} where standing <> 'unread' group by 1, 2, 3`,
  );
  const chapters = division.chapters.map((chapter): ChapterCounts => {
    const row = { ...chapter, read: 0, counted: INDICATORS.map(() => 0), uncertain: INDICATORS.map(() => 0) };
    for (const { bucket, label, counts, count } of cells) {
      const start = starts[bucket - 1] ?? 0;
      if (start < chapter.from || start >= chapter.to) continue;
      row.read += count;
      if (!label) continue;
      const [tallies, column] = [counts ? row.counted : row.uncertain, INDICATORS.indexOf(label)];
      tallies[column] = (tallies[column] ?? 0) + count;
    }
    return row;
  });
  return { ...division, chapters };
}
