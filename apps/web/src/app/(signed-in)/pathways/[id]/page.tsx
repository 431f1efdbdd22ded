"use client";

import type { ReactNode } from "react";
import { AnalysisView } from "@/pathways/analysis-view";
import { WithId } from "@/shell/with-id";

export default function Analysis(): ReactNode {
  return <WithId>{(analysisId) => <AnalysisView key={analysisId} analysisId={analysisId} />}</WithId>;
}
