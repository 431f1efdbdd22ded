import { only } from "@teachline/db/query";
import { trainingEntries } from "@teachline/db/schema/training";
import type { RowProblem } from "@teachline/domain/refusal";
import type { CatalogueRow } from "@teachline/formats/training/read-catalogue";
import { eq } from "drizzle-orm";
import type { Importer } from "../../import/importer";
import { isInUse, KIND_IN_USE } from "../edit-catalogue";
import { withClaims } from "./claims";

/** Adds entries, and updates those whose code is known. What the file lacks stays as it is. */
export const importCatalogue: Importer<CatalogueRow> = async ({ tx, importId }, rows) => {
  const known = new Map((await tx.select().from(trainingEntries)).map((entry) => [entry.code, entry]));
  const problems: RowProblem[] = [];
  const accepted = new Map<string, (typeof rows)[number]>();
  for (const given of rows) {
    const [earlier, stored] = [accepted.get(given.code), known.get(given.code)];
    if (earlier) {
      problems.push({
        row: given.row,
        text: { en: `Row ${earlier.row} has the same code.`, zh: `第 ${earlier.row} 行的编号与此相同。` },
      });
    } else if (stored && stored.kind !== given.kind && (await isInUse(tx, stored.id))) {
      problems.push({ row: given.row, text: KIND_IN_USE });
    } else accepted.set(given.code, given);
  }
  const existing = [...accepted.keys()].flatMap((code) => known.get(code)?.id ?? []);
  const { added, updated } = await withClaims(tx, importId, "training_entries", existing, async () => {
    const ids: number[] = [];
    for (const { row: _, ...entry } of accepted.values()) {
      const stored = known.get(entry.code);
      if (stored) {
        const texts = { title: { ...stored.title, ...entry.title }, outline: { ...stored.outline, ...entry.outline } };
        await tx
          .update(trainingEntries)
          .set({ ...entry, ...texts })
          .where(eq(trainingEntries.id, stored.id));
      } else ids.push(only(await tx.insert(trainingEntries).values(entry).returning({ id: trainingEntries.id })).id);
    }
    return ids;
  });
  return { added, updated, repeated: accepted.size - added - updated, problems };
};
