import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundlePrograms } from "./bundle-programs";
import { describeBundledPackages } from "./notices";
import { nativeFiles } from "./onnx-runtime";
import { whenChanged } from "./when-changed";

/** Bundles the server and the inference service, so that the package depends on no workspace package. */
export function buildCommands(): Promise<void> {
  const step = {
    title: "Building the server and the inference service…",
    inputs: ["apps/server", "apps/inference", "packages", "package.json"],
    salt: nativeFiles().join(),
    stampFile: "dist/.stamp",
  };
  return whenChanged(step, async () => {
    rmSync("dist", { recursive: true, force: true });
    const metafile = await bundlePrograms("dist");
    for (const entry of ["dist/teachline.js", "dist/teachline-inference.js"]) makeExecutable(entry);
    writeFileSync("dist/THIRD-PARTY-NOTICES.txt", describeBundledPackages(Object.keys(metafile.inputs)));
  });
}

function makeExecutable(file: string): void {
  writeFileSync(file, `#!/usr/bin/env node\n${readFileSync(file, "utf8").replace(/^#!.*\n/, "")}`);
  chmodSync(file, 0o755);
}
