import type { Term } from "@teachline/domain/terms";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";

/** The options of a `Select`. Each one's value is its term's first day. */
export function TermOptions({ terms }: { terms: Term[] }): ReactNode {
  const format = useFormat();
  return terms.map((term) => (
    <option key={term.start} value={term.start}>
      {format.term(term)}
    </option>
  ));
}
