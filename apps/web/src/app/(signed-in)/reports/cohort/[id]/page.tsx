"use client";

import type { ReactNode } from "react";
import { CohortReport } from "@/reports/cohort-report";
import { WithTerm } from "@/reports/with-term";
import { WithId } from "@/shell/with-id";

export default function CohortReportPage(): ReactNode {
  return (
    <WithId>
      {(id) => <WithTerm>{(term, select) => <CohortReport unitId={id} term={term} termSelect={select} />}</WithTerm>}
    </WithId>
  );
}
