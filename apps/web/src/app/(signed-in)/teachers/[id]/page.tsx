"use client";

import { Compass } from "lucide-react";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { DeadEnd } from "@/shell/dead-end";
import { TeacherView } from "@/trajectory/teacher-view";

export default function Teacher(): ReactNode {
  const { id } = useParams<{ id: string }>();
  if (!/^[1-9]\d{0,8}$/.test(id)) return <DeadEnd kind="not-found" icon={Compass} />;
  return <TeacherView key={id} teacherId={Number(id)} />;
}
