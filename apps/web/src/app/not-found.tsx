"use client";

import type { ReactNode } from "react";
import { DeadEnd } from "@/shell/dead-end";
import { PublicFrame } from "@/shell/public-frame";

export default function NotFound(): ReactNode {
  return (
    <PublicFrame>
      <DeadEnd kind="not-found" />
    </PublicFrame>
  );
}
