import { sql } from "drizzle-orm";

/** A condition on a row of `evidence`: a standing observation score that names its rater. It is spelled as in the index that serves it. */
export const isNamedObservation = sql`(source = 'observation' and voided_at is null and rater <> '')`;
