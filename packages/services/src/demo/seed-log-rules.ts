import { addDays } from "@teachline/domain/calendar";
import type { Context } from "../context";
import { addLogActions } from "../evidence/add-log-actions";
import { fingerprint } from "../evidence/fingerprint";
import { loadLogMatcher } from "../evidence/load-log-matcher";
import { readSettings } from "../installation/read-settings";
import { enqueue } from "../scoring/enqueue";

/** How often a college's own tools logged actions that no default rule knows. */
const UNKNOWN_ACTIONS = { "Welding rig calibrated": 24, "Room booked": 15, 实训工位分配: 9, "Timetable printed": 4 };

/** Leaves the administrator some actions to make rules for. */
export async function seedLogRules(context: Context, teacherId: number): Promise<void> {
  const { db } = context;
  const { today, modelId } = await readSettings(context);
  const actions = Object.entries(UNKNOWN_ACTIONS).flatMap(([action, count]) =>
    Array.from({ length: count }, (_, index) => {
      const day = addDays(today, -2 * (index + 1));
      const clock = `${day}T12:00:00Z`;
      return { teacherId, day, clock, time: new Date(clock), action, fingerprint: fingerprint([action, day]) };
    }),
  );
  const { changes } = await addLogActions(db, actions, await loadLogMatcher(context, db, modelId), null);
  await enqueue(db, "bulk", changes);
}
