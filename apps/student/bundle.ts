import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { STUDENT_PATH } from "@teachline/domain/student-protocol";
import { build } from "esbuild";

/** The built-in browsers of messaging apps can be years behind the phone's own. */
const OLDEST_BROWSERS = ["chrome69", "ios12.2", "firefox68"];

/** Writes the page into a folder that mirrors its addresses, and returns the source files that went into it. */
export async function bundleStudentPage(folder: string): Promise<string[]> {
  const here = import.meta.dirname;
  const root = resolve(folder);
  const { outputFiles, metafile } = await build({
    absWorkingDir: here,
    entryPoints: { page: "src/main.tsx", style: "src/page.css" },
    entryNames: "[name]-[hash]",
    outdir: join(root, STUDENT_PATH, "assets"),
    bundle: true,
    minify: true,
    charset: "utf8",
    target: OLDEST_BROWSERS,
    // Those browsers all destructure; esbuild counts one edge case in Safari against them, and cannot rewrite it.
    supported: { destructuring: true },
    jsx: "automatic",
    alias: { react: "preact/compat", "react-dom": "preact/compat" },
    write: false,
    metafile: true,
    logLevel: "warning",
  });
  let html = readFileSync(join(here, "src/index.html"), "utf8");
  for (const { path, contents } of outputFiles) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
    writeFileSync(`${path}.gz`, gzipSync(contents, { level: 9 }));
    writeFileSync(`${path}.br`, brotliCompressSync(contents));
    const address = `/${relative(root, path).replaceAll("\\", "/")}`;
    html = html.replace(path.endsWith(".js") ? "main.tsx" : "page.css", address);
  }
  writeFileSync(join(root, STUDENT_PATH, "index.html"), html);
  return Object.keys(metafile.inputs).map((input) => join(here, input));
}
