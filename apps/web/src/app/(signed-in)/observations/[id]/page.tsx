"use client";

import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { validate as isUuid } from "uuid";
import { ObservationRecord } from "@/observations/records/observation-record";
import { DeadEnd } from "@/shell/dead-end";

export default function Observation(): ReactNode {
  const { id } = useParams<{ id: string }>();
  if (!isUuid(id)) return <DeadEnd kind="not-found" />;
  return <ObservationRecord key={id} id={id} />;
}
