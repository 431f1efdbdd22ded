// Installs Teachline as a user would, away from the checkout and with no environment variable set, and runs its demo.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { installPackage } from "./check-package/install-package";
import { checkLiveScore, checkPage } from "./check-package/probes";
import { startDemo } from "./check-package/start-demo";

const { values } = parseArgs({
  options: { git: { type: "boolean", default: false }, global: { type: "boolean", default: false } },
});
assert(!(values.git && values.global), "npm cannot install globally from a git URL that needs a build.");

const folder = mkdtempSync(join(tmpdir(), "teachline-package-"));
try {
  const demo = await startDemo(installPackage(folder, values), folder);
  try {
    await checkPage(demo.origin);
    await checkPage(demo.origin, "/s");
    await checkLiveScore(demo.origin);
  } finally {
    await demo.interrupt();
  }
  console.log("The installed package serves live scores and stops cleanly.");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
