"use client";

import type { ReactNode } from "react";
import { RecordPage } from "@/assessments/sub-page";
import { SubmissionView } from "@/assessments/submission/submission-view";

export default function Submission(): ReactNode {
  return <RecordPage view={SubmissionView} />;
}
