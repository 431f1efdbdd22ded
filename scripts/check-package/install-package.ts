import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** Installs the checkout's tarball, or its last commit, into `folder`. Returns the path of the command. */
export function installPackage(folder: string, how: { git: boolean; global: boolean }): string {
  const source = how.git ? `git+${pathToFileURL(process.cwd())}` : pack(folder);
  const target = join(folder, "installed");
  mkdirSync(target);
  if (how.global) {
    npm(["install", "--global", "--prefix", target, source], folder);
    return join(target, "bin", "teachline");
  }
  writeFileSync(join(target, "package.json"), "{}");
  npm(["install", source], target);
  return join(target, "node_modules", ".bin", "teachline");
}

function pack(folder: string): string {
  npm(["pack", "--loglevel=warn", "--pack-destination", folder], process.cwd());
  return join(folder, ...readdirSync(folder));
}

function npm(args: string[], cwd: string): void {
  // Keeps what the machine needs to reach its registry, and drops what `npm run` or a helpful developer has added.
  const added = /^(npm_(package_|lifecycle_|config_(local_prefix|onnx))|INIT_CWD|ONNXRUNTIME_)/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name)));
  execFileSync("npm", args, { cwd, env, stdio: "inherit" });
}
