import type { Database } from "@teachline/db/connect";
import { people } from "@teachline/db/schema/people";

/** Looks up the stored id of someone in the simulated college. */
export async function loadIdOf(db: Database): Promise<(staffId: string) => number> {
  const stored = await db.select({ id: people.id, staffId: people.staffId }).from(people);
  const ids = new Map(stored.map(({ id, staffId }) => [staffId, id]));
  return (staffId) => {
    const id = ids.get(staffId);
    if (id === undefined) throw new Error(`The demo has nobody with the staff id ${staffId}.`);
    return id;
  };
}
