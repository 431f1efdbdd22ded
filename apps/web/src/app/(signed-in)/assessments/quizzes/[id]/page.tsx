"use client";

import type { ReactNode } from "react";
import { AttemptView } from "@/assessments/quiz/attempt-view";
import { RecordPage } from "@/assessments/sub-page";

export default function Quiz(): ReactNode {
  return <RecordPage view={AttemptView} />;
}
