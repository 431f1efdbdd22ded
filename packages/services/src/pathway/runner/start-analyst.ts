import type { ChildProcess } from "node:child_process";
import { forkHelper } from "@teachline/formats/fork-helper";

const MAX_HEAP_MB = 1024;

/** It never keeps its parent alive, and ends when its parent does. */
export function startAnalyst(): ChildProcess {
  const program = { source: "analyst-main.ts", bundle: "teachline-pathways.js" };
  const child = forkHelper(import.meta.url, program, [`--max-old-space-size=${MAX_HEAP_MB}`]);
  child.unref();
  child.channel?.unref();
  return child;
}
