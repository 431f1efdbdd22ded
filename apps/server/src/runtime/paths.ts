import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findPackage(folder: string): { root: string; version: string } {
  const file = join(folder, "package.json");
  const manifest = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  if (manifest.name === "teachline") return { root: folder, version: manifest.version };
  if (dirname(folder) === folder) throw new Error("Teachline's package.json is missing.");
  return findPackage(dirname(folder));
}

const { root, version } = findPackage(dirname(fileURLToPath(import.meta.url)));

/** The checkout, or the installed package. */
export const APP_ROOT: string = root;
export const VERSION: string = version;
export const MIGRATIONS_DIR: string = join(root, "drizzle");
export const WEB_DIR: string = join(root, "apps", "web");
export const STUDENT_SOURCE_DIR: string = join(root, "apps", "student");
export const STUDENT_PAGE_DIR: string = join(root, "dist", "student");
export const PUBLIC_DIR: string = join(root, "public");

/** True under tsx or Vitest, false in the bundle. */
export const RUNS_FROM_SOURCE: boolean = import.meta.url.endsWith(".ts");
