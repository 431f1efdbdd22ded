// Apart from the settings, so that a command which only reads a file does not load their libraries.

import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Environment } from "./config";
import { APP_ROOT } from "./paths";

/** Resolves a path against the folder where the command was typed, which `npm run` has left. */
export function userPath(path: string, environment: Environment = process.env): string {
  // Another package's script may have changed folder on purpose, so its INIT_CWD says nothing.
  const underOwnScript = environment.npm_package_name === "teachline" && process.cwd() === APP_ROOT;
  return resolve((underOwnScript && environment.INIT_CWD) || process.cwd(), expandHome(path));
}

/** Shells leave the tilde of `--data=~/college` alone. */
export function expandHome(path: string): string {
  return path.startsWith("~/") ? join(homedir(), path.slice(2)) : path;
}
