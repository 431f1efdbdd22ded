import type { Database } from "@teachline/db/connect";
import { integers, select } from "@teachline/db/query";
import type { Standing } from "@teachline/domain/indicator-coverage";
import type { Classification, Indicator } from "@teachline/domain/indicators";
import { and, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import { id, page } from "../../inputs";
import { documentIdInput, findVisibleDocument } from "../find-document";
import { loadSections } from "../read-document";
import { placesOf } from "./chapters";
import { countedAbsentFrom, findResults, indicatorCode, passagePosition } from "./results";

export const listSentencesInput = documentIdInput.extend({
  /** Those that the model was surest of come first. Otherwise the order is the document's. */
  indicator: indicatorCode.optional(),
  standing: z.enum(["reviewed", "sure", "uncertain", "unread"]).optional(),
  from: passagePosition.optional(),
  to: passagePosition.optional(),
  /** Another edition: only counted sentences that it does not have word for word. */
  absentFrom: id.optional(),
  page,
  pageSize: z.int().min(1).max(5000).default(20),
});

export type Sentence = {
  position: number;
  text: string;
  /** The headings that it lies under, the innermost last. */
  place: string[];
  /** A person's if `standing` is "reviewed", and otherwise the model's. */
  label: Indicator | null;
  standing: Standing;
  model: Classification;
};

export async function listSentences(
  context: Context,
  actor: Actor,
  { documentId, indicator, standing, from, to, absentFrom, page, pageSize }: z.infer<typeof listSentencesInput>,
): Promise<{ sentences: Sentence[]; total: number }> {
  const { db } = context;
  const results = await findResults(context, actor, documentId);
  if (absentFrom) await findVisibleDocument(db, actor, absentFrom);
  const own = absentFrom ? await countedAbsentFrom(db, results, absentFrom) : undefined;
  const where = and(
    sql`position >= ${from ?? 0}`,
    to === undefined ? undefined : sql`position < ${to}`,
    indicator && sql`label = ${indicator}`,
    standing && sql`standing = ${standing}`,
    own && sql`position = any(${integers(own.map(({ position }) => position))})`,
  );
  const matching = sql`from ${results.sentences} where ${where}`;
  const [counted] = await select<{ total: number }>(db, sql`select count(*)::int as total ${matching}`);
  const order = indicator ? sql`confidence desc, position` : sql`position`;
  const rows = sql`select * ${matching} order by ${order} limit ${pageSize} offset ${(page - 1) * pageSize}`;
  return { sentences: await loadSentences(db, documentId, rows), total: counted?.total ?? 0 };
}

type Row = Omit<Sentence, "place" | "model"> & {
  section: number | null;
  model_label: Indicator | null;
  confidence: number;
  detail: Omit<Classification, "label" | "confidence">;
};

/** `query` selects whole rows of `Results.sentences`. */
export async function loadSentences(db: Database, documentId: number, query: SQL): Promise<Sentence[]> {
  const places = placesOf(await loadSections(db, documentId));
  return (await select<Row>(db, query)).map(({ section, model_label, confidence, detail, ...sentence }) => ({
    ...sentence,
    place: places[section ?? -1] ?? [],
    model: { label: model_label, confidence, ...detail },
  }));
}
