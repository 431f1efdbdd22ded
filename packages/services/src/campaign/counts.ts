import { sql } from "drizzle-orm";

/** All that anyone is shown of a campaign while it is open. */
export type Counts = {
  expected: number;
  /** The answers that will count. */
  answered: number;
  /** The answers without a code, whether or not they count. */
  unverified: number;
  /** From 0 to 1, and null when nobody knows how many are asked. */
  rate: number | null;
};

/** `Counts` over rows of `formsVisibleTo`. A form with more answers than students does not make up for another. */
export const COUNTS = sql`
  coalesce(sum(expected), 0)::int as expected, coalesce(sum(answered), 0)::int as answered,
  coalesce(sum(unverified), 0)::int as unverified,
  sum(least(answered, expected))::float / nullif(sum(expected), 0) as rate`;

/** A condition on such a row: fewer than half have answered, with a code or without. */
export const isBehind = sql`2 * (verified + unverified) < expected`;
