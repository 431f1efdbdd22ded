"use client";

import type { ReactNode } from "react";
import { WithId } from "@/shell/with-id";
import { TeacherView } from "@/trajectory/teacher-view";

export default function Teacher(): ReactNode {
  return <WithId>{(id) => <TeacherView key={id} teacherId={id} />}</WithId>;
}
