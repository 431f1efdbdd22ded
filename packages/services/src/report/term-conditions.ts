import { type SQL, sql } from "drizzle-orm";
import type { ReportTerm } from "./report-term";

/** A condition on a row of `memberships`: it covers some day of the term. */
export function heldDuring({ start, end }: ReportTerm): SQL {
  return sql`(coalesce(from_day <= ${end}, true) and coalesce(until_day > ${start}, true) and coalesce(from_day < until_day, true))`;
}

/** An expression on a row of `people`: the id of their last unit within the term. */
export function unitDuring(term: ReportTerm): SQL {
  return sql`(select unit_id from memberships where person_id = people.id and ${heldDuring(term)}
              order by from_day desc nulls last limit 1)`;
}

/**
 * A condition on a row of `scoring_queue`: it may yet change the term's figures. Only a form about a later day cannot,
 * since the nightly job, though it names today, also writes the summary of a month that has just ended.
 */
export function bearsOn({ end }: ReportTerm): SQL {
  return sql`(not live or coalesce(from_day <= ${end}, true))`;
}
