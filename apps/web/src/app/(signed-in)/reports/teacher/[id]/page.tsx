"use client";

import type { ReactNode } from "react";
import { TeacherReport } from "@/reports/teacher-report";
import { WithTerm } from "@/reports/with-term";
import { WithId } from "@/shell/with-id";

export default function TeacherReportPage(): ReactNode {
  return (
    <WithId>
      {(id) => (
        <WithTerm>{(term, select) => <TeacherReport teacherId={id} term={term} termSelect={select} />}</WithTerm>
      )}
    </WithId>
  );
}
