import { only, select } from "@teachline/db/query";
import type { Localized } from "@teachline/domain/locale";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import type { Context } from "../context";
import { day } from "../inputs";
import { findReportTerm } from "./report-term";
import { bearsOn } from "./term-conditions";

const MAX_TITLES = 3;

/** `term` is any day of it. */
export const closeTermInput = z.object({ term: day });

/** Why the term cannot be closed now; null if it can. */
export async function checkClosing(
  context: Context,
  actor: Actor,
  input: z.infer<typeof closeTermInput>,
): Promise<Localized | null> {
  requireRole(actor, "administrator");
  const term = await findReportTerm(context, input.term);
  if (term.closing) return { en: "This term is already closed.", zh: "该学期已封存。" };
  if (!term.ended) return { en: `This term runs until ${term.end}.`, zh: `该学期到 ${term.end} 才结束。` };
  const { open, behind } = only(
    await select<{ open: string[]; behind: boolean }>(
      context.db,
      sql`select array(select title from campaigns where closed_at is null and term between ${term.start} and ${term.end}
                       order by id) as open,
            summarised_on < ${term.end} or exists (select from scoring_queue where ${bearsOn(term)}) as behind
          from settings`,
    ),
  );
  if (open.length > 0) {
    const titles = [
      ...open.slice(0, MAX_TITLES).map((title) => `“${title}”`),
      ...(open.length > MAX_TITLES ? ["…"] : []),
    ];
    return {
      en: `Close this term’s campaigns first: ${titles.join(", ")}.`,
      zh: `请先结束该学期的调查：${titles.join("、")}。`,
    };
  }
  return behind
    ? {
        en: "Scores are still catching up with new evidence. Try again in a moment.",
        zh: "能力水平仍在根据新证据更新，请稍后再试。",
      }
    : null;
}
