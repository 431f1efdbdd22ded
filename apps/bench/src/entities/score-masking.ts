import { readFile } from "node:fs/promises";
import type { Entity } from "@teachline/domain/entities";
import type { Span } from "@teachline/domain/mask-text";
import type { Encoder } from "@teachline/models/encoder/encoder";
import { readTagger } from "@teachline/models/entities/tagger-model";
import { withTagger } from "@teachline/models/entities/training/train-tagger";
import { indexNames } from "@teachline/services/moderation/roster-names";
import { screenComment } from "@teachline/services/moderation/screen-comment";
import { LANGUAGES, readCorpus } from "./data-sets";
import { shippedPath } from "./shipped";

const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/**
 * What a moderator is asked to mask in the model-labelled test comments, with no roster to help. A name is hidden if one
 * mask covers all of it, and a mask is wrong if it touches no name.
 */
export async function scoreMasking(encoder: Encoder): Promise<void> {
  const comments = (await readCorpus("test")).filter(({ genre }) => genre === "comments");
  const foundBy = async (size: "small" | "full"): Promise<Entity<string>[][]> =>
    withTagger(readTagger(await readFile(shippedPath(size))), { encoder }, (tagger) => tagger.tag(comments));
  const [small, full] = [await foundBy("small"), await foundBy("full")];
  const either = small.map((found, row) => [...found, ...(full[row] ?? [])]);
  const table: Record<string, object> = {};
  for (const [taggers, found] of Object.entries({ small, full, either })) {
    const rows = comments.map(({ text, language, entities }, row) => {
      const names = entities.filter(({ type }) => type === "PER");
      const { proposed } = screenComment({ text, teacher: null }, indexNames([]), found[row] as Entity[]);
      const missed = names.filter(({ start, end }) => !proposed.some((mask) => mask.start <= start && end <= mask.end));
      const wrong = proposed.filter((mask) => !names.some((name) => overlaps(mask, name)));
      return { language, names, missed, wrong: wrong.map(({ start, end }) => text.slice(start, end)) };
    });
    for (const language of LANGUAGES) {
      const own = rows.filter((row) => row.language === language);
      const [names, wrong] = [own.flatMap((row) => row.names).length, own.flatMap((row) => row.wrong)];
      const hidden = names - own.flatMap((row) => row.missed).length;
      table[`${taggers}, ${language}`] = {
        comments: own.length,
        names,
        hidden,
        wrong: wrong.length,
        words: wrong.join(", "),
      };
    }
  }
  console.log("Masks in the model-labelled test comments:");
  console.table(table);
}
