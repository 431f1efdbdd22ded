import { createHash, type Hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const NOT_AN_INPUT = /^(node_modules|testing|next-env\.d\.ts|\..*|.*\.(test\.tsx?|tsbuildinfo|md))$/;

type Step = {
  title: string;
  /** Files and folders whose content decides the output. */
  inputs: string[];
  /** Anything else that decides it. */
  salt?: string;
  /** Lies among the outputs, so that deleting them also forgets that they were built. */
  stampFile: string;
};

/** Runs a build step, unless it has already succeeded on these inputs. */
export async function whenChanged({ title, inputs, salt = "", stampFile }: Step, build: () => unknown): Promise<void> {
  const hash = createHash("sha256").update(salt);
  for (const input of [...inputs, "pnpm-lock.yaml", "scripts/build"]) addContent(hash, input);
  const stamp = hash.digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  console.error(title);
  rmSync(stampFile, { force: true });
  await build();
  writeFileSync(stampFile, stamp);
}

function addContent(hash: Hash, path: string): void {
  if (!statSync(path).isDirectory()) {
    hash.update(`${path}\0`).update(readFileSync(path));
    return;
  }
  for (const name of readdirSync(path).sort()) if (!NOT_AN_INPUT.test(name)) addContent(hash, join(path, name));
}
