import { join } from "node:path";
import { loaderFor } from "@teachline/formats/fork-helper";
import { APP_ROOT, RUNS_FROM_SOURCE } from "./paths";

/** How to fork one of our programs: from its source if this process runs from source, or else from its bundle. */
export function programAt(source: string, bundle: string): { entry: string; execArgv: string[] } {
  const entry = RUNS_FROM_SOURCE ? join(APP_ROOT, source) : join(import.meta.dirname, bundle);
  return { entry, execArgv: loaderFor(entry) };
}
