import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Metafile } from "esbuild";
import { copyNativeFiles, relocateBinding } from "./onnx-runtime";

/** What bundled CommonJS packages expect to find in scope. */
const COMMONJS_GLOBALS = `
import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url), __filename = import.meta.filename, __dirname = import.meta.dirname;
`.trim();

/** Writes each program, and the files that it looks for beside itself, to a folder inside the checkout. */
export async function bundlePrograms(outdir: string, otherPrograms: Record<string, string> = {}): Promise<Metafile> {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const { metafile } = await build({
    entryPoints: {
      teachline: "apps/server/src/main.ts",
      "teachline-inference": "apps/inference/src/main.ts",
      "teachline-documents": "packages/formats/src/document/reader-main.ts",
      "teachline-pathways": "packages/services/src/pathway/runner/analyst-main.ts",
      ...otherPrograms,
    },
    outdir,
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

  copyNativeFiles(outdir);
  cpSync("packages/formats/node_modules/pdfjs-dist/cmaps", join(outdir, "cmaps"), { recursive: true });
  return metafile;
}
