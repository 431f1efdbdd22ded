// Installs the workspace with pnpm, unless it is up to date. A bare clone has no TypeScript loader yet, so
// package.json pipes this file into Node, and it must stay free of type annotations and relative imports.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const STAMP = "node_modules/.teachline-install";
const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const wanted = createHash("sha256")
  .update(`${process.platform} ${process.arch}`)
  .update(readFileSync("pnpm-lock.yaml"))
  .update(readFileSync("pnpm-workspace.yaml"))
  .digest("hex");

const calledByPnpmInstall = process.env.npm_lifecycle_event === "prepare" && process.env.npm_execpath?.includes("pnpm");
// `npm install` lays out the root's dependencies its own way, and knows nothing of the workspace.
const laidOutByNpm = existsSync("node_modules/.package-lock.json");
const upToDate = !laidOutByNpm && existsSync(STAMP) && readFileSync(STAMP, "utf8") === wanted;

if (!calledByPnpmInstall && !upToDate) {
  if (laidOutByNpm) rmSync("node_modules", { recursive: true });
  // npm hands its own flags down to scripts. With `force`, pnpm would fetch every platform's binaries.
  const handedDown = /^npm_config_(force|global|location|dry_run|json|omit|include|only|production|user_agent)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !handedDown.test(name)));
  const flags = "--frozen-lockfile --prod=false --config.confirm-modules-purge=false --config.update-notifier=false";
  const { status } = spawnSync(`npx -y ${packageManager} install ${flags}`, {
    shell: true,
    env,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
  // Our scripts start with `exec`, so that npm's signals reach Node and not a shell. cmd.exe has no such word.
  if (process.platform === "win32") writeFileSync("node_modules/.bin/exec.cmd", "@%*\r\n");
  // Without a lockfile of its own, a later `npm install` would crawl pnpm's links for minutes and then crash.
  if (!existsSync("package-lock.json")) writeFileSync("package-lock.json", '{"lockfileVersion":3,"packages":{}}\n');
  writeFileSync(STAMP, wanted);
}
