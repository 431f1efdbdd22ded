import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { chmod, mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Defer, withCleanup } from "@teachline/server/cleanup";
import { openInference } from "@teachline/server/open-inference";
import { readConfig } from "@teachline/server/runtime/config";
import { updateLeans } from "@teachline/services/model/update-leans";
import { catchUp } from "@teachline/services/scoring/catch-up";
import { sql } from "drizzle-orm";
import { type Installation, install } from "../harness/installation";
import { atNoon, TODAY } from "./clock";
import { fillBase } from "./fill/fill-base";
import { multiply } from "./fill/multiply";
import { BASE_TEACHERS } from "./fill/simulate";

export type CollegeChoice = { folder: string; seed: number; teachers: number };

/** The data folder of a college, which is filled unless an earlier run has left it. */
export async function keepCollege(choice: CollegeChoice): Promise<string> {
  const { folder, seed, teachers } = choice;
  const kept = join(folder, `${teachers}-teachers-seed-${seed}`);
  if (existsSync(kept)) return kept;
  await mkdir(folder, { recursive: true });
  // Under root, PostgreSQL runs as another account.
  await chmod(folder, 0o755);
  const partial = `${kept}-partial`;
  await rm(partial, { recursive: true, force: true });
  if (teachers > BASE_TEACHERS) await copyFolder(await keepCollege({ ...choice, teachers: BASE_TEACHERS }), partial);
  console.error(`Filling a college of ${teachers} teachers…`);
  await withCleanup(async (defer) => {
    const context = atNoon((await install(defer, partial)).context);
    await context.db.execute(sql`update settings set summarised_on = ${TODAY}`);
    const inference = await openInference(readConfig({ data: partial }), defer);
    if (teachers > BASE_TEACHERS) await multiply(context.db, teachers / BASE_TEACHERS);
    else await fillBase(context, inference, seed);
    // As a server's chore would have, or the first import that is timed may rescore everyone.
    await updateLeans(context);
    await catchUp(context, async () => inference);
    await context.db.execute(sql`vacuum analyze`);
  });
  await rename(partial, kept);
  return kept;
}

/** The data folder of a copy that may be changed, and is deleted afterwards. */
export async function copyCollege(defer: Defer, kept: string): Promise<string> {
  const copy = `${kept}-copy-${process.pid}`;
  defer(() => rm(copy, { recursive: true, force: true }));
  await copyFolder(kept, copy);
  return copy;
}

export async function openCopy(defer: Defer, kept: string): Promise<Installation> {
  const installation = await install(defer, await copyCollege(defer, kept));
  return { ...installation, context: atNoon(installation.context) };
}

// Node's own `cp` does not keep the owner.
async function copyFolder(from: string, to: string): Promise<void> {
  await promisify(execFile)("cp", ["-a", from, to]);
}
