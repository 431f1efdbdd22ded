import type { Database } from "@teachline/db/connect";
import { batch } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import type { Grant } from "../access/actor";

/** Adds the roles that people do not hold yet. */
export async function grantRoles(tx: Database, granted: (Grant & { personId: number })[]): Promise<void> {
  await tx.execute(sql`
    insert into grants (person_id, role, unit_id)
    select * from ${batch(granted, {
      person_id: ["int", (one) => one.personId],
      role: ["role", (one) => one.role],
      unit_id: ["int", (one) => one.unitId],
    })}
    on conflict do nothing`);
}
