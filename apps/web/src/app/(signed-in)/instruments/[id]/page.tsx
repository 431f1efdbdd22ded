"use client";

import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { InstrumentView } from "@/instruments/instrument-view";

export default function InstrumentPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  return <InstrumentView key={id} id={id} />;
}
