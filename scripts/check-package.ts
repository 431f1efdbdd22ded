// Installs Teachline as a user would, away from the checkout and with no environment variable set, and runs its demo.
import assert from "node:assert/strict";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { installPackage } from "./check-package/install-package";
import { checkChineseWords, checkDocuments, checkLiveScore, checkPage } from "./check-package/probes";
import { checkQuizAnswersHidden } from "./check-package/quiz-answers";
import { startDemo } from "./check-package/start-demo";
import { checkTextCommands, checkTextProcedures } from "./check-package/text-models";

const { values } = parseArgs({
  options: { git: { type: "boolean", default: false }, global: { type: "boolean", default: false } },
});
assert(!(values.git && values.global), "npm cannot install globally from a git URL that needs a build.");

const folder = mkdtempSync(join(tmpdir(), "teachline-package-"));
try {
  const command = installPackage(folder, values);
  checkQuizAnswersHidden(join(realpathSync(command), "../.."));
  checkTextCommands(command, folder);
  const demo = await startDemo(command, folder);
  try {
    await checkPage(demo.origin);
    await checkPage(demo.origin, "/s");
    await checkLiveScore(demo.origin);
    await checkDocuments(demo.origin);
    await checkChineseWords(demo.origin);
    await checkTextProcedures(demo.origin);
  } finally {
    await demo.interrupt();
  }
  console.log("The installed package serves live scores and stops cleanly.");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
