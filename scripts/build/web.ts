import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { whenChanged } from "./when-changed";

export function buildWeb(): Promise<void> {
  const step = {
    title: "Building the pages…",
    inputs: ["apps/web", "packages/domain", "packages/form-ui", "packages/formats"],
    stampFile: "apps/web/.next/.stamp",
  };
  return whenChanged(step, () => {
    const next = createRequire(resolve("apps/web/package.json")).resolve("next/dist/bin/next");
    const { status } = spawnSync(process.execPath, [next, "build"], {
      cwd: "apps/web",
      env: { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" },
      stdio: ["ignore", 2, 2],
    });
    if (status !== 0) process.exit(status ?? 1);
  });
}
