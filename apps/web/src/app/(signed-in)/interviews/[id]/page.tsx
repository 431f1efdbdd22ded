"use client";

import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { validate as isUuid } from "uuid";
import { InterviewView } from "@/interviews/interview-view";
import { DeadEnd } from "@/shell/dead-end";

export default function Interview(): ReactNode {
  const { id } = useParams<{ id: string }>();
  if (!isUuid(id)) return <DeadEnd kind="not-found" />;
  return <InterviewView key={id} id={id} />;
}
