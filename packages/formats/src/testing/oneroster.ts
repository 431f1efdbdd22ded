import { strToU8, zipSync } from "fflate";

/** A zip of these files, by their names without `.csv`, with a manifest that lists them and any that are `missing`. */
export function onerosterZip(files, { version = "1.1", mode = "bulk", missing = [], folder = "" } = {}) {
  const listed = [...Object.keys(files), ...missing].map((name) => `file.${name},${mode}\n`);
  const all = { ...files, manifest: `propertyName,value\noneroster.version,${version}\n${listed.join("")}` };
  return zipSync(
    Object.fromEntries(Object.entries(all).map(([name, text]) => [`${folder}${name}.csv`, strToU8(text)])),
  );
}
