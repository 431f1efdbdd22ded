"use client";

import type { ReactNode } from "react";
import { CompareView } from "@/documents/compare-view";

export default function CompareDocuments(): ReactNode {
  return <CompareView />;
}
