// `npm run e2e` runs every journey. `npm run e2e -- live demo` runs those whose path holds one of the words.

import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fillCollege } from "./installation/fill-college";
import { withProduct } from "./installation/with-product";
import { PROJECT, runCypress } from "./run-cypress";

/** Each is a folder of journeys, named after the installation that they share. */
const INSTALLATIONS = ["empty", "college", "demo"] as const;

function specsFor(installation: string, words: string[]): string[] {
  const folder = `src/journeys/${installation}`;
  return readdirSync(join(PROJECT, folder))
    .map((file) => `${folder}/${file}`)
    .filter((spec) => words.length === 0 || words.some((word) => spec.includes(word) || word.endsWith(spec)));
}

const words = process.argv.slice(2);
const chosen = INSTALLATIONS.map((installation) => ({ installation, specs: specsFor(installation, words) })).filter(
  ({ specs }) => specs.length > 0,
);
if (chosen.length === 0) {
  console.error(`No journey's path holds ${words.join(" or ")}.`);
  process.exit(1);
}

const stopping = new AbortController();
const { signal } = stopping;
for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => stopping.abort());
for (const folder of ["screenshots", "downloads"]) rmSync(join(PROJECT, folder), { recursive: true, force: true });

const failed: string[] = [];
for (const { installation, specs } of chosen) {
  const passed = await withProduct({ demo: installation === "demo", signal }, async (product) => {
    if (installation === "college") await fillCollege(product);
    return runCypress(specs, product, signal);
  });
  if (!passed) failed.push(installation);
  if (signal.aborted) process.exit(1);
}
console.log(failed.length > 0 ? `Journeys failed in: ${failed.join(", ")}.` : "Every journey passed.");
process.exitCode = failed.length > 0 ? 1 : 0;
