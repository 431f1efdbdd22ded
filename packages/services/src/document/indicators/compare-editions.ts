import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { byIndicator } from "@teachline/domain/indicator-coverage";
import type { Indicator } from "@teachline/domain/indicators";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import { id } from "../../inputs";
import { isAbsentFrom } from "./list-sentences";
import { COUNTS, findResults, type Results } from "./results";
import { type Tally, tally } from "./tally";

export const compareEditionsInput = z.object({ before: id, after: id });

/** `own` counts an indicator's sentences that the other edition does not have word for word. */
export type Edition = Tally & { own: Record<Indicator, number> };

export async function compareEditions(
  context: Context,
  actor: Actor,
  input: z.infer<typeof compareEditionsInput>,
): Promise<{ before: Edition; after: Edition }> {
  const [before, after] = [
    await findResults(context, actor, input.before),
    await findResults(context, actor, input.after),
  ];
  return {
    before: await editionOf(context.db, before, input.after),
    after: await editionOf(context.db, after, input.before),
  };
}

async function editionOf(db: Database, results: Results, otherId: number): Promise<Edition> {
  const rows = await select<{ label: Indicator; count: number }>(
    db,
    sql`select label, count(*)::int as count from ${results.sentences} where ${COUNTS} and ${isAbsentFrom(otherId)} group by 1`,
  );
  const own = byIndicator((indicator) => rows.find(({ label }) => label === indicator)?.count ?? 0);
  return { ...(await tally(db, results)), own };
}
