"use client";

import type { ReactNode } from "react";
import { useSession } from "@/session/use-session";
import { TeacherView } from "@/trajectory/teacher-view";

export default function MyTrajectory(): ReactNode {
  return <TeacherView teacherId={useSession().person.id} />;
}
