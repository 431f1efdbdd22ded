import { trainingEnrolments, trainingGoals } from "@teachline/db/schema/training";
import { KEYWORDS } from "@teachline/domain/keywords";
import { termAfter, termMiddle } from "@teachline/domain/terms";
import { readDimensions, readForecasts, readKeywords } from "@teachline/models/read-scores";
import { and, eq, inArray, not } from "drizzle-orm";
import type { Actor } from "../access/actor";
import { ownTeacherId } from "../access/training";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { pointsOn } from "../scoring/read-points";
import { changeBetween } from "../teacher/read-levels";
import { hasLapsed } from "./bookings";
import { type CatalogueEntry, freeSeats, loadCatalogue } from "./catalogue";
import { loadMentors, loadOffers, type Mentor } from "./mentors";
import { type Recommendation, recommend } from "./recommend";

export type Advice = {
  recommendations: (Recommendation & { entry: CatalogueEntry | null; mentors: Mentor[] })[];
  /** The keywords that the teacher offers to mentor. */
  mentoring: string[];
};

/** For the teacher alone: it draws on keyword levels, private self-assessments and private goals. */
export async function readAdvice(context: Context, actor: Actor): Promise<Advice> {
  const teacherId = ownTeacherId(actor);
  const { db } = context;
  const { today, termStartMonths, forecasts: forecasting } = await readSettings(context);
  const point = (await pointsOn(context, [teacherId], today)).get(teacherId);
  const scores = new Map(point && readKeywords(point.model, point.reading, today).map((one) => [one.id, one]));
  const levels = point ? readDimensions(point.model, point.reading, today) : {};
  const forecasts =
    point && forecasting
      ? readForecasts(point.model, point.reading, today, termMiddle(termAfter(today, termStartMonths)))
      : null;
  const catalogue = (await loadCatalogue(db)).filter(({ archived }) => !archived);
  const offers = await loadOffers(db, teacherId);
  const { entryId, status } = trainingEnrolments;
  const taken = await db
    .select({ entryId, status })
    .from(trainingEnrolments)
    .where(
      and(
        eq(trainingEnrolments.teacherId, teacherId),
        inArray(status, ["enrolled", "completed"]),
        not(hasLapsed(today)),
      ),
    );
  const goals = await db.select().from(trainingGoals).where(eq(trainingGoals.teacherId, teacherId));

  const recommendations = recommend({
    keywords: KEYWORDS.map(({ id, dimension, importance }) => ({
      ...(scores.get(id) ?? { id, basis: "unknown", estimate: null, use: 0 }),
      dimension,
      importance,
    })),
    outlook: Object.fromEntries(
      Object.entries(levels).map(([id, now]) => [id, changeBetween(now, forecasts?.[id]) ?? 0]),
    ),
    offers: catalogue.map((entry) => ({
      ...entry,
      available: entry.kind === "resource" || freeSeats(entry.runs, today) > 0,
    })),
    taken: taken.flatMap((one) => (one.entryId ? { entryId: one.entryId, underWay: one.status === "enrolled" } : [])),
    mentored: offers.others,
    goals: goals.map(({ target }) => target),
  });
  return {
    recommendations: await Promise.all(
      recommendations.map(async (one) => ({
        ...one,
        entry: catalogue.find(({ id }) => id === one.entryId) ?? null,
        mentors: one.action === "mentor" ? await loadMentors(db, teacherId, one.keyword) : [],
      })),
    ),
    mentoring: offers.own,
  };
}
