import type { Database } from "@teachline/db/connect";
import { sql } from "drizzle-orm";

/** The old name is kept, so that an old roster does not move the unit's people into a new unit of that name. */
export async function setUnitName(tx: Database, unitId: number, name: string): Promise<void> {
  await tx.execute(
    sql`update units set former_names = former_names || name, name = ${name} where id = ${unitId} and name <> ${name}`,
  );
}
