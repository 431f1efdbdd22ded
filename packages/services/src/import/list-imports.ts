import { imports } from "@teachline/db/schema/evidence";
import { people } from "@teachline/db/schema/people";
import { TEMPLATES } from "@teachline/formats/templates";
import { desc, eq, getTableColumns } from "drizzle-orm";
import { type Actor, requireRole } from "../access/actor";
import type { Context } from "../context";

const MAX_LISTED = 50;

/** `author` is null for a command. */
export type PastImport = Omit<typeof imports.$inferSelect, "authorId"> & { author: string | null };

export async function listImports({ db }: Context, actor: Actor): Promise<PastImport[]> {
  requireRole(actor, "administrator");
  const { authorId, ...columns } = getTableColumns(imports);
  return db
    .select({ ...columns, author: people.name })
    .from(imports)
    .leftJoin(people, eq(people.id, authorId))
    .orderBy(desc(imports.id))
    .limit(MAX_LISTED);
}

export function importTemplates(actor: Actor): typeof TEMPLATES {
  requireRole(actor, "administrator");
  return TEMPLATES;
}
