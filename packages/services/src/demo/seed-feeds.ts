import { readStatements } from "@teachline/formats/feeds/xapi/read-statements";
import { type MoodleEvent, moodleStatement } from "@teachline/simulation/moodle-statement";
import { OPERATOR } from "../access/actor";
import type { Context } from "../context";
import { deriveFeedEvidence } from "../feed/derive-feed-evidence";
import { placeEvents } from "../feed/place-events";
import { storeDeliveries } from "../feed/store-deliveries";
import { checkKey } from "../key/check-key";
import { createKey } from "../key/manage-keys";

const HOUR_MS = 3_600_000;

/** A feed that has just been heard, with one batch sent twice. Its secret is thrown away, so nobody can send more. */
export async function seedFeeds(context: Context, teacher: string): Promise<void> {
  const { keyId } = await checkKey(context, await createKey(context, OPERATOR, { name: "Simulated Moodle" }), "feed");
  const some = (count: number, kind: MoodleEvent["kind"], user: string): object[] =>
    Array.from({ length: count }, (_, serial) => {
      const timestamp = new Date(context.now().getTime() - (serial + 1) * HOUR_MS).toISOString();
      return moodleStatement({ kind, user, serial, timestamp });
    });
  const grades = some(12, "grading", teacher);
  const batches = [grades, grades, some(2, "quiz", teacher), some(31, "view", teacher), some(418, "view", "900001")];
  for (const batch of batches) {
    const events = await placeEvents(context, keyId, readStatements(batch));
    await storeDeliveries(context, [{ keyId, events }]);
  }
  await deriveFeedEvidence(context);
}
