import { constants, cpSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import type { Plugin } from "esbuild";

/*
 * As a dependency, onnxruntime-node downloads CUDA libraries when npm installs it, and fails the whole installation
 * on a closed network. So its JavaScript is bundled, and its native files are shipped in dist/onnxruntime.
 */

const PLATFORMS = new Set([
  "linux/x64",
  "linux/arm64",
  "darwin/arm64",
  "win32/x64",
  `${process.platform}/${process.arch}`,
]);
const BINDING_FOLDER = "../bin/napi-v6";
/** A second copy of libonnxruntime.1.dylib, which nothing links to. */
const DUPLICATE = /\.\d+\.\d+\.\d+\.dylib$/;

const entry = createRequire(resolve("packages/tensor/package.json")).resolve("onnxruntime-node");
const source = join(dirname(entry), BINDING_FOLDER);

/** Includes the CUDA libraries, if someone has downloaded them. */
export function nativeFiles(): string[] {
  return readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((file) => PLATFORMS.has(dirname(file).replaceAll("\\", "/")) && !DUPLICATE.test(file))
    .sort();
}

export function copyNativeFiles(outdir: string): void {
  for (const file of nativeFiles()) {
    cpSync(join(source, file), join(outdir, "onnxruntime", file), { mode: constants.COPYFILE_FICLONE });
  }
}

export const relocateBinding: Plugin = {
  name: "relocate-onnx-binding",
  setup(build) {
    build.onLoad({ filter: /onnxruntime-node[\\/]dist[\\/]binding\.js$/ }, ({ path }) => {
      const original = readFileSync(path, "utf8");
      const contents = original.replace(
        `require(\`${BINDING_FOLDER}/`,
        'require("node:module").createRequire(__filename)(`./onnxruntime/',
      );
      if (contents === original) throw new Error("onnxruntime-node has changed how it loads its native binding.");
      return { contents };
    });
  },
};
