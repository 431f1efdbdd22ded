import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { describeBundledPackages } from "./notices";
import { copyNativeFiles, nativeFiles, relocateBinding } from "./onnx-runtime";
import { whenChanged } from "./when-changed";

/** What bundled CommonJS packages expect to find in scope. */
const COMMONJS_GLOBALS = `
import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url), __filename = import.meta.filename, __dirname = import.meta.dirname;
`.trim();

/** Bundles the server and the inference service, so that the package depends on no workspace package. */
export function buildCommands(): Promise<void> {
  const step = {
    title: "Building the server and the inference service…",
    inputs: ["apps/server", "apps/inference", "packages", "package.json"],
    salt: nativeFiles().join(),
    stampFile: "dist/.stamp",
  };
  return whenChanged(step, async () => {
    const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
    rmSync("dist", { recursive: true, force: true });
    const { metafile } = await build({
      entryPoints: {
        teachline: "apps/server/src/main.ts",
        "teachline-inference": "apps/inference/src/main.ts",
        "teachline-documents": "packages/formats/src/document/reader-main.ts",
      },
      outdir: "dist",
      bundle: true,
      splitting: true,
      format: "esm",
      platform: "node",
      target: "node20.19",
      external: [...Object.keys(dependencies), "pg-native", "bufferutil", "utf-8-validate"],
      banner: { js: COMMONJS_GLOBALS },
      plugins: [relocateBinding],
      legalComments: "none",
      metafile: true,
      logLevel: "warning",
    });
    for (const entry of ["dist/teachline.js", "dist/teachline-inference.js"]) makeExecutable(entry);
    copyNativeFiles();
    cpSync("packages/formats/node_modules/pdfjs-dist/cmaps", "dist/cmaps", { recursive: true });
    writeFileSync("dist/THIRD-PARTY-NOTICES.txt", describeBundledPackages(Object.keys(metafile.inputs)));
  });
}

function makeExecutable(file: string): void {
  writeFileSync(file, `#!/usr/bin/env node\n${readFileSync(file, "utf8").replace(/^#!.*\n/, "")}`);
  chmodSync(file, 0o755);
}
