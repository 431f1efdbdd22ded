"use client";

import type { ReactNode } from "react";
import { ReviewView } from "@/pathways/reviews/review-view";
import { WithId } from "@/shell/with-id";

export default function UnitReview(): ReactNode {
  return <WithId>{(unitId) => <ReviewView unitId={unitId} />}</WithId>;
}
