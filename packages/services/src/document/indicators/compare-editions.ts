import type { Database } from "@teachline/db/connect";
import { byIndicator } from "@teachline/domain/indicator-coverage";
import type { Indicator } from "@teachline/domain/indicators";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import { id } from "../../inputs";
import { countedAbsentFrom, findResults, type Results } from "./results";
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
  const rows = await countedAbsentFrom(db, results, otherId);
  const own = byIndicator((indicator) => rows.filter(({ label }) => label === indicator).length);
  return { ...(await tally(db, results)), own };
}
