"use client";

import { Compass } from "lucide-react";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { TeacherReport } from "@/reports/teacher-report";
import { WithTerm } from "@/reports/with-term";
import { DeadEnd } from "@/shell/dead-end";

export default function TeacherReportPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  if (!/^[1-9]\d{0,8}$/.test(id)) return <DeadEnd kind="not-found" icon={Compass} />;
  return (
    <WithTerm>{(term, select) => <TeacherReport teacherId={Number(id)} term={term} termSelect={select} />}</WithTerm>
  );
}
